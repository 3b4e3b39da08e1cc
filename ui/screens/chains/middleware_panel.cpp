#include "ui/screens/chains/middleware_panel.h"

#include "base/strings.h"
#include "ui/widgets/fields.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

#include <algorithm>

namespace spillway::ui {

using gateway::FieldKind;

namespace {

bool isSwitchKind(FieldKind kind) {
    return kind == FieldKind::Switch || kind == FieldKind::Section;
}

/// How many fields of this kind share a row.
qsizetype fieldsInRow(FieldKind kind) {
    switch (kind) {
    case FieldKind::Lines:
    case FieldKind::Servers:
    case FieldKind::Rules:
    case FieldKind::Headers:
        return 1;
    case FieldKind::Words:
        return 2;
    default:
        return 3;
    }
}

QHBoxLayout* makeFieldRow(const QWidgetList& fields, qsizetype width) {
    if (width == 3) {
        return makeEvenRow({fields.value(0), fields.value(1), fields.value(2)});
    }
    return width == 2 ? makeEvenRow({fields.value(0), fields.value(1)}) : makeEvenRow({fields.value(0)});
}

} // namespace

bool isWithin(const Diagnostic& finding, const std::string& place) {
    const std::string& key = finding.key;
    return key.starts_with(place) && (key == place || key[place.size()] == '.' || key[place.size()] == '[');
}

MiddlewarePanel::MiddlewarePanel(ChainDraft& draft) : m_draft(draft) {}

std::optional<size_t> MiddlewarePanel::fieldOf(const Diagnostic& problem, const Middleware& middleware) {
    // A timeout with nothing in it lacks its first field.
    if (middleware.typeKey == "timeout" && problem.key == middleware.place + ".timeout") {
        return 0;
    }
    const auto found = std::ranges::find_if(middleware.settings, [&](const Setting& setting) {
        return setting.kind != FieldKind::Section && isWithin(problem, setting.place);
    });
    return found != middleware.settings.end() ? std::optional<size_t>(found - middleware.settings.begin())
                                              : std::nullopt;
}

void MiddlewarePanel::present(const Middleware& middleware, const std::optional<Middleware>& saved) {
    const bool isAnother = m_rows == nullptr || middleware.name != m_shown.name || middleware.type != m_shown.type;
    m_shown = middleware;
    m_saved = saved;
    if (isAnother) {
        buildFields();
    }
    showFields();
}

void MiddlewarePanel::buildFields() {
    m_typing.reset();
    m_fields.clear();
    clearLayout(body());
    QVBoxLayout* rows = makeColumn({}, 10);
    QWidgetList row;
    for (size_t index = 0; index < m_shown.settings.size(); ++index) {
        const qsizetype width = fieldsInRow(m_shown.settings[index].kind);
        row.append(m_fields.emplace_back(makeField(index)));
        if (row.size() == width || index + 1 == m_shown.settings.size() ||
            fieldsInRow(m_shown.settings[index + 1].kind) != width) {
            rows->addLayout(makeFieldRow(std::exchange(row, {}), width));
        }
    }
    body()->addWidget(m_rows = wrapLayout(rows));
}

FormField* MiddlewarePanel::makeField(size_t index) {
    const Setting& setting = m_shown.settings[index];
    const QString label = QString::fromStdString(setting.label);
    const QString unset = setting.defaultText.empty() ? tr("None") : QString::fromStdString(setting.defaultText);
    FormField* field = nullptr;
    if (isSwitchKind(setting.kind) || setting.kind == FieldKind::Choice) {
        auto* choice = new ChoiceField(label, {});
        if (isSwitchKind(setting.kind)) {
            choice->box()->addItem(tr("Off"), "false");
            choice->box()->addItem(tr("On"), "true");
        }
        for (const std::string_view word : setting.choices) {
            choice->box()->addItem(QString::fromUtf8(word), QString::fromUtf8(word));
        }
        connect(choice, &ChoiceField::edited, this,
                [this, index, choice] { take(index, choice->box()->currentData().toString()); });
        field = choice;
    } else if (fieldsInRow(setting.kind) == 1) {
        auto* lines = new QPlainTextEdit;
        lines->setTabChangesFocus(true);
        lines->setUndoRedoEnabled(false);
        lines->setFixedHeight(textPixels(68));
        connect(lines, &QPlainTextEdit::textChanged, this, [this, index, lines] { take(index, lines->toPlainText()); });
        field = new FormField(label, lines);
    } else {
        auto* box = new TextField(label);
        box->edit()->setPlaceholderText(unset);
        connect(box, &TextField::edited, this, [this, index, box] { take(index, box->text()); });
        connect(box->edit(), &QLineEdit::returnPressed, this, &MiddlewarePanel::submitted);
        field = box;
    }
    setPlainToolTip(field->control(), QString::fromUtf8(setting.key));
    field->control()->installEventFilter(this);
    return field;
}

const MiddlewarePanel::Setting* MiddlewarePanel::savedSetting(size_t index) const {
    return m_saved && m_saved->type == m_shown.type ? &m_saved->settings.at(index) : nullptr;
}

void MiddlewarePanel::take(size_t index, const QString& typed) {
    if (m_isShowing) {
        return;
    }
    // Copies, since the edit comes back through present().
    const std::string name = m_shown.name;
    const Setting setting = m_shown.settings.at(index);
    // A default that the file did not spell out stays unwritten.
    const bool wasWritten = savedSetting(index) != nullptr && savedSetting(index)->isWritten;
    std::string text = typed.toStdString();
    if (!wasWritten && text == setting.defaultText) {
        text.clear();
    }
    Result<> done;
    {
        const QScopedValueRollback editing(m_isShowing, true);
        done = m_draft.edit([&](const auto& document) { return document.withValue(name, setting.key, text); },
                            QString::fromStdString(setting.place));
    }
    m_typing = {index, m_draft.file().text(), done ? QString() : QString::fromStdString(done.error())};
    showFields();
}

void MiddlewarePanel::showFields() {
    if (m_isShowing) {
        return;
    }
    const QScopedValueRollback showing(m_isShowing, true);
    if (m_typing && m_typing->draft != m_draft.file().text()) {
        m_typing.reset();
    }
    std::vector<QStringList> problems(m_fields.size());
    for (const Diagnostic& problem : m_draft.check().problems) {
        if (const auto index = fieldOf(problem, m_shown); index && problems.at(*index).size() < 3) {
            problems[*index].append(QString::fromStdString(problem.message));
        }
    }
    for (size_t index = 0; index < m_fields.size(); ++index) {
        FormField* field = m_fields[index];
        const bool isTyped = m_typing && m_typing->field == index;
        const bool isInUse = field->control() == window()->focusWidget();
        if (!isTyped || !isInUse || qobject_cast<ChoiceField*>(field) != nullptr) {
            showValue(index);
        }
        field->setHint(hintOf(index));
        field->setProblem(isTyped && !m_typing->refusal.isEmpty() ? m_typing->refusal : problems[index].join(' '));
        // A value that is wrong must stay within reach, since the file does not load with it.
        field->setEnabled(m_shown.settings[index].hasEffect || !problems[index].isEmpty() || (isTyped && isInUse));
    }
}

void MiddlewarePanel::showValue(size_t index) {
    const Setting& setting = m_shown.settings[index];
    const QString text = QString::fromStdString(setting.text);
    if (auto* choice = qobject_cast<ChoiceField*>(m_fields[index])) {
        const auto known = std::ranges::find(setting.choices, foldedName(setting.text), foldedName);
        const QString word = known != setting.choices.end() ? QString::fromUtf8(*known) : text;
        if (choice->box()->findData(word) < 0) {
            choice->box()->addItem(word, word);
        }
        choice->setIndex(choice->box()->findData(word));
    } else if (auto* box = qobject_cast<TextField*>(m_fields[index]); box && box->text() != text) {
        box->setText(text);
        box->edit()->setCursorPosition(box->edit()->hasFocus() ? static_cast<int>(text.size()) : 0);
    } else if (auto* lines = qobject_cast<QPlainTextEdit*>(m_fields[index]->control());
               lines && lines->toPlainText() != text) {
        lines->setPlainText(text);
    }
}

QString MiddlewarePanel::hintOf(size_t index) const {
    const Setting& setting = m_shown.settings[index];
    QString hint = setting.hasEffect ? QString::fromStdString(setting.hint) : tr("Has no effect now");
    const Setting* saved = savedSetting(index);
    if (saved == nullptr || saved->text == setting.text) {
        return hint;
    }
    QString old = saved->text.empty() ? tr("None") : QString::fromStdString(saved->text).replace('\n', ", ");
    if (isSwitchKind(setting.kind)) {
        old = saved->text == "true" ? tr("On") : tr("Off");
    }
    old = fontMetrics().elidedText(old, Qt::ElideRight, textPixels(240));
    return hint.isEmpty() ? tr("Was %1").arg(old) : tr("%1 · was %2").arg(hint, old);
}

QWidget* MiddlewarePanel::fieldAt(size_t position) const {
    return m_fields.at(position);
}

bool MiddlewarePanel::eventFilter(QObject* watched, QEvent* event) {
    // A box would undo only its own text, and out of step with the draft.
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            key->matches(QKeySequence::Undo) ? m_draft.undo() : m_draft.redo();
            return true;
        }
    } else if (event->type() == QEvent::FocusOut && m_typing) {
        QMetaObject::invokeMethod(this, &MiddlewarePanel::showFields, Qt::QueuedConnection);
    }
    return Card::eventFilter(watched, event);
}

} // namespace spillway::ui
