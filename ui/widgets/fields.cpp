#include "ui/widgets/fields.h"

#include "ui/widgets/numbers.h"

#include <QStyledItemDelegate>

#include <algorithm>

namespace spillway::ui {
namespace {

/// On Linux, Qt makes a dropdown speak its current item, and a screen reader takes its name from a label beside it.
/// Where the form shows none, this one gets a hidden label.
class NamedComboBox : public QComboBox {
protected:
    void showEvent(QShowEvent* event) override {
        QComboBox::showEvent(event);
        const auto isMine = [this](const QLabel* label) { return label->buddy() == this; };
        if (!isWindow() && std::ranges::none_of(parent()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly), isMine)) {
            QLabel* label = makeLabel(withoutMnemonics(accessibleName()));
            label->setParent(parentWidget());
            label->hide();
            label->setBuddy(this);
            connect(this, &QObject::destroyed, label, &QObject::deleteLater);
        }
    }
};

} // namespace

FormField::FormField(const QString& label, QWidget* control, const QString& hint) : m_control(control), m_hint(hint) {
    QLabel* name = makeWrappingLabel(withoutMnemonics(label));
    name->setProperty("textStyle", "label");
    name->setBuddy(control);
    control->setAccessibleName(label);
    QVBoxLayout* layout = makeColumn({name, m_note}, 4);
    layout->insertLayout(1, m_line);
    layout->addStretch();
    setLayout(layout);
    setFocusProxy(control);
    showNote();
}

void FormField::setHint(const QString& hint) {
    m_hint = hint;
    showNote();
}

void FormField::setProblem(const QString& problem) {
    if (problem != m_problem) {
        m_problem = problem;
        setStyleProperty(m_control, "invalid", !problem.isEmpty());
        showNote();
    }
}

void FormField::showNote() {
    setTone(m_note, m_problem.isEmpty() ? Tone::Neutral : Tone::Bad);
    showText(m_note, m_problem.isEmpty() ? m_hint : m_problem);
    m_control->setAccessibleDescription(m_problem.isEmpty() ? (m_unit + '\n' + m_hint).trimmed() : m_problem);
}

void FormField::setSpokenUnit(const QString& unit) {
    m_unit = unit;
    showNote();
}

TextField::TextField(const QString& label, const QString& unit, const QString& hint)
    : FormField(label, new QLineEdit, hint) {
    if (!unit.isEmpty()) {
        setSpokenUnit(unit);
        QLabel* suffix = makeLabel(unit, TextStyle::Hint);
        suffix->setAttribute(Qt::WA_TransparentForMouseEvents);
        QHBoxLayout* inside = makeRow({nullptr, suffix});
        inside->setContentsMargins(0, 0, 10, 0);
        edit()->setLayout(inside);
        edit()->setTextMargins(0, 0, fontMetrics().horizontalAdvance(unit) + 2, 0);
    }
    connect(edit(), &QLineEdit::textChanged, this, &TextField::edited);
}

void TextField::setText(const QString& text) {
    if (text != edit()->text()) {
        const QSignalBlocker quiet(this);
        edit()->setText(text);
    }
}

std::optional<int64_t> TextField::checkedWhole(int64_t min, int64_t max) {
    const auto number = parseWhole(text());
    const bool good = number && *number >= min && *number <= max;
    setProblem(good ? QString() : tr("Enter a whole number from %1 to %2.").arg(formatWhole(min), formatWhole(max)));
    return good ? number : std::nullopt;
}

std::optional<double> TextField::checkedDecimal(double min, double max) {
    const auto number = parseDecimal(text());
    const bool good = number && *number >= min && *number <= max;
    const QString range = tr("Enter a number from %1 to %2.").arg(formatExact(min), formatExact(max));
    const QString spelling = tr("Enter a number, written like %1.").arg(formatExact(1.5));
    setProblem(good ? QString() : (number ? range : spelling));
    return good ? number : std::nullopt;
}

ChoiceField::ChoiceField(const QString& label, const QStringList& choices, const QString& hint)
    : FormField(label, makeComboBox(label, choices), hint) {
    connect(box(), &QComboBox::currentIndexChanged, this, &ChoiceField::edited);
}

void ChoiceField::setIndex(int index) {
    const QSignalBlocker quiet(this);
    box()->setCurrentIndex(index);
}

QComboBox* makeComboBox(const QString& name, const QStringList& choices) {
    auto* box = new NamedComboBox;
    box->setAccessibleName(name);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMinimumWidth(80);
    box->addItems(choices);
    return box;
}

} // namespace spillway::ui
