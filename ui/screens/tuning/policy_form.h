#pragma once

#include "ui/widgets/card.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class Banner;
class FormField;
class Switch;

/// The Retries, Timeouts and Admission queue panels, editing the workspace's draft.
class PolicyForm : public QWidget {
    Q_OBJECT
public:
    explicit PolicyForm(Workspace& workspace);

    /// Shows the server's refusal under the field until the draft next changes.
    void showRefusal(policy::Field field, const QString& message);

    /// The control of a field, with its label and note.
    [[nodiscard]] QWidget* widgetOf(policy::Field field) const;

Q_SIGNALS:
    /// Enter was pressed in a field.
    void submitted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FormField* addNumberField(policy::Field field);
    void buildQueuePanel(Card* card);
    void setValue(policy::Field field, policy::Value value);
    void refresh();
    void showValue(policy::Field field);
    void showFleet();
    [[nodiscard]] QString hintOf(policy::Field field) const;

    struct Refusal {
        policy::Field field;
        QString message;
        policy::Policy values;
    };

    Workspace& m_workspace;
    std::array<Card*, policy::panels.size()> m_cards{};
    /// Null for the switch.
    policy::PerField<FormField*> m_fields;
    Switch* m_switch = nullptr;
    Banner* m_releaseNotice = nullptr;
    QString m_shownNotice;
    QLabel* m_fleet = makeParagraph({}, TextStyle::Hint);
    std::optional<Refusal> m_refusal;
};

} // namespace spillway::ui
