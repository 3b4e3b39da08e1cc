#pragma once

#include "ui/widgets/background.h"
#include "ui/widgets/card.h"
#include "ui/workspace/chain/chain_draft.h"

namespace spillway::ui {

class ForecastView;
class ScenarioDocument;

/// What the chain's draft does in a scenario, simulated as it is typed.
class ChainPreview : public Card {
    Q_OBJECT
public:
    explicit ChainPreview(Workspace& workspace);

    /// An example, or with an empty id the scenario that is open in the Lab.
    void choose(const QString& exampleId);

Q_SIGNALS:
    /// The figures are those of the present draft.
    void updated();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const lab::Scenario& scenario() const;
    void fillMenu();
    void openLab();
    void refresh();
    void present(const Result<lab::Rehearsal>& rehearsal);

    Workspace& m_workspace;
    ChainDraft& m_draft;
    ScenarioDocument& m_document;
    QString m_exampleId;
    std::optional<lab::Scenario> m_example;
    std::optional<std::pair<lab::Scenario, std::vector<lab::Contender>>> m_inputs;
    Background m_simulation;

    QPushButton* m_scenario = makeMenuButton({}, ButtonStyle::Quiet);
    ForecastView* m_forecast;
    QLabel* m_notices = makeParagraph({}, TextStyle::Hint);
};

} // namespace spillway::ui
