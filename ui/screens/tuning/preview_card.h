#pragma once

#include "lab/results/run.h"
#include "ui/widgets/background.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

class ForecastView;
class KeptTwin;
class ScenarioDocument;
class Workspace;

/// What the draft does to the deployment's twin or another scenario, simulated as it is typed.
class PreviewCard : public Card {
    Q_OBJECT
public:
    explicit PreviewCard(Workspace& workspace);

Q_SIGNALS:
    /// The figures are those of the present draft.
    void updated();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Inputs {
        lab::Scenario scenario;
        policy::Policy saved;
        policy::Policy draft;
        QString release;

        bool operator==(const Inputs&) const = default;
    };

    /// Usually the twin. Without one, only the sandbox has the Lab's scenario stand in.
    enum class Subject { Usual, Lab, Example };

    [[nodiscard]] bool isOfLab() const;
    /// Null if there is nothing to preview.
    [[nodiscard]] const lab::Scenario* subject() const;
    void choose(Subject subject);
    void openSubject();
    void forgetFigures(const QString& reason, bool lacksRelease = false);
    void fillMenu();
    void refresh();
    void present(const lab::Rehearsal& rehearsal);
    void showFailure(const QString& text, bool lacksRelease);

    Workspace& m_workspace;
    ScenarioDocument& m_document;
    KeptTwin& m_twin;
    Subject m_subject = Subject::Usual;
    /// The example that was chosen last, and its id.
    std::pair<QString, lab::Scenario> m_example;
    std::optional<Inputs> m_inputs;
    Background m_simulation;

    QPushButton* m_scenario = makeMenuButton({}, ButtonStyle::Quiet);
    QPushButton* m_chooseRelease;
    ForecastView* m_forecast;
    QWidget* m_twinLine;
    QLabel* m_doubts = makeParagraph({}, TextStyle::Hint);
    QLabel* m_notices = makeParagraph({}, TextStyle::Hint);
};

} // namespace spillway::ui
