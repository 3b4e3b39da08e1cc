#pragma once

#include "tuner/tuner.h"
#include "ui/screens/lab/export_menu.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

class Banner;
class LabelTable;
class PointChart;

/// The tuner's answer, and the other policies that the user may take instead.
class ProposalView : public QWidget {
    Q_OBJECT
public:
    /// `names` are those of the task's scenarios, and `release` says whose behaviour it was tuned for.
    ProposalView(lab::TuningTask task, QStringList names, const QString& release, lab::Proposal proposal);

    [[nodiscard]] const lab::Contender& chosen() const { return m_choices.at(m_chosen); }
    [[nodiscard]] bool changesAnything() const { return chosen() != m_proposal.saved; }

    [[nodiscard]] std::vector<Export> exports() const;

    /// Such as "99.2% succeed, p99 4.1 s".
    static QString describe(const lab::Candidate& candidate);

Q_SIGNALS:
    void chosenChanged();

private:
    Banner* buildVerdict();
    void addRemedies();
    void addDrills();
    Card* buildTradeOff();
    Card* buildAlternatives();
    [[nodiscard]] QString changesIn(const lab::Contender& contender) const;
    [[nodiscard]] QBoxLayout* rowOf(const QString& title, const lab::Candidate& candidate) const;
    void choose(const lab::Contender& contender);
    void showFigures();
    void showChanges();
    [[nodiscard]] bool isProposal() const { return chosen() == m_proposal.proposed; }

    lab::TuningTask m_task;
    QStringList m_names;
    lab::Proposal m_proposal;
    /// The trade-off, then whichever of the proposal, the saved policy and the alternative are not on it.
    std::vector<lab::Candidate> m_choices;
    size_t m_chosen = 0;

    Banner* m_risk;
    std::vector<FigureCard*> m_figures;
    Card* m_changesCard = new Card;
    QPushButton* m_back = nullptr;
    /// Null if there are too few choices to show a trade-off.
    PointChart* m_chart = nullptr;
    LabelTable* m_byScenario;
};

} // namespace spillway::ui
