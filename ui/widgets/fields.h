#pragma once

#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QLineEdit>

#include <optional>

namespace spillway::ui {

/// A control with its label above, and a hint or a problem below.
/// The label is the control's accessible name, and the problem, or else the hint, its accessible description.
class FormField : public QWidget {
    Q_OBJECT
public:
    FormField(const QString& label, QWidget* control, const QString& hint = {});

    void setHint(const QString& hint);
    /// For a bar, where the unit says enough. A screen reader still speaks it.
    void hideLabel() { layout()->itemAt(0)->widget()->hide(); }

    /// Adds a button after the control, on its line.
    void addBeside(QWidget* widget) { m_line->addWidget(widget); }

    /// Takes the hint's place. Empty text clears it.
    void setProblem(const QString& problem);

    [[nodiscard]] const QString& problem() const { return m_problem; }
    [[nodiscard]] QWidget* control() const { return m_control; }

protected:
    void setSpokenUnit(const QString& unit);

private:
    void showNote();

    QWidget* m_control;
    QHBoxLayout* m_line = makeRow({m_control});
    QLabel* m_note = makeParagraph({}, TextStyle::Hint);
    QString m_unit;
    QString m_hint;
    QString m_problem;
};

/// A box that keeps whatever is typed into it, with an optional unit inside.
class TextField : public FormField {
    Q_OBJECT
public:
    explicit TextField(const QString& label, const QString& unit = {}, const QString& hint = {});

    [[nodiscard]] QLineEdit* edit() const { return static_cast<QLineEdit*>(control()); }
    [[nodiscard]] QString text() const { return edit()->text(); }

    /// Leaves the cursor alone if the box already says this.
    void setText(const QString& text);

    /// The number in the box, read in the user's locale. Anything else, or a number out of range, gives nothing and
    /// shows as the field's problem. A good number clears the problem.
    std::optional<int64_t> checkedWhole(int64_t min, int64_t max);
    std::optional<double> checkedDecimal(double min, double max);

Q_SIGNALS:
    /// The user or an assistive tool changed the text; setText() did not.
    void edited();
};

class ChoiceField : public FormField {
    Q_OBJECT
public:
    ChoiceField(const QString& label, const QStringList& choices, const QString& hint = {});

    [[nodiscard]] QComboBox* box() const { return static_cast<QComboBox*>(control()); }
    [[nodiscard]] int index() const { return box()->currentIndex(); }
    void setIndex(int index);

Q_SIGNALS:
    /// The user or an assistive tool chose another item; setIndex() did not.
    void edited();
};

/// A dropdown in the theme's style, for places without a label.
QComboBox* makeComboBox(const QString& name, const QStringList& choices = {});

} // namespace spillway::ui
