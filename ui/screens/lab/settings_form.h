#pragma once

#include "ui/widgets/fields.h"
#include "ui/workspace/scenario/form_node.h"

namespace spillway::ui {

/// The controls for one node of a model, which follow it as it changes.
class SettingsForm : public QWidget {
    Q_OBJECT
public:
    /// An empty group stands for all of the node's settings.
    SettingsForm(FormModel& model, FormAddress address, QString group, int columns);

    /// False if no control here has a problem.
    bool focusProblem();

private:
    /// Updates one control from its node and setting.
    using Update = std::function<void(const FormNode&, const Setting&)>;
    struct Shown {
        FormAddress address;
        QString key;
        Update update;
    };

    void refresh();
    [[nodiscard]] QStringList shapeOf(const FormNode& node, const QString& group) const;
    void rebuild(const FormNode& node);
    QWidget* makeControl(const FormAddress& address, const Setting& setting, const QString& itemName = {});
    FormField* makeBox(const FormAddress& address, const Setting& setting);
    TextField* makeTraceBox(const FormAddress& address, const Setting& setting);
    FormField* makeLines(const FormAddress& address, const Setting& setting);
    FormField* makeChoice(const FormAddress& address, const Setting& setting);
    QWidget* makeSwitch(const FormAddress& address, const Setting& setting);
    QWidget* makeList(const FormAddress& address, const Setting& setting);
    void setText(const FormAddress& address, const QString& key, const QString& text);

    FormModel& m_model;
    FormAddress m_address;
    QString m_group;
    int m_columns;
    QVBoxLayout* m_rows = makeColumn({}, 10);
    QLabel* m_problem = makeParagraph({}, TextStyle::Hint);
    /// All that the controls were built for. They are built anew when it changes.
    QStringList m_shape;
    std::vector<Shown> m_shown;
    bool m_refreshing = false;
};

} // namespace spillway::ui
