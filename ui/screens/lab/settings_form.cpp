#include "ui/screens/lab/settings_form.h"

#include "ui/screens/lab/trace_dialog.h"
#include "ui/widgets/file_field.h"
#include "ui/widgets/switch.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>

#include <algorithm>

namespace spillway::ui {
namespace {

bool takesWholeRow(const Setting& setting) {
    using Kind = Setting::Kind;
    return setting.isLong ||
           (setting.kind != Kind::Text && setting.kind != Kind::Number && setting.kind != Kind::Choice);
}

void addEvenCell(QHBoxLayout* row, QWidget* cell) {
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(cell, 1);
}

/// What a FormField shows under its control, for the settings that are none.
void showNote(QLabel* line, const Setting& setting) {
    setTone(line, setting.problem.isEmpty() ? Tone::Neutral : Tone::Bad);
    showText(line, setting.problem.isEmpty() ? setting.hint : setting.problem);
}

} // namespace

SettingsForm::SettingsForm(FormModel& model, FormAddress address, QString group, int columns)
    : m_model(model), m_address(std::move(address)), m_group(std::move(group)), m_columns(columns) {
    setTone(m_problem, Tone::Bad);
    QVBoxLayout* layout = makeColumn({m_problem}, 10);
    layout->insertLayout(0, m_rows);
    setLayout(layout);
    m_problem->hide();
    connect(&model, &FormModel::changed, this, &SettingsForm::refresh);
    refresh();
}

bool SettingsForm::focusProblem() {
    const auto fields = findChildren<FormField*>();
    const auto wrong = std::ranges::find_if(
        fields, [](const FormField* field) { return field->isVisible() && !field->problem().isEmpty(); });
    if (wrong != fields.end()) {
        (*wrong)->setFocus(Qt::ShortcutFocusReason);
    }
    return wrong != fields.end();
}

void SettingsForm::refresh() {
    static const FormNode absent;
    const FormNode& node = m_model.at(m_address) ? *m_model.at(m_address) : absent;
    const QScopedValueRollback refreshing(m_refreshing, true);
    if (const QStringList shape = shapeOf(node, m_group); std::exchange(m_shape, shape) != shape) {
        rebuild(node);
    }
    for (const Shown& shown : m_shown) {
        const FormNode& owner = *m_model.at(shown.address);
        shown.update(owner, *owner.setting(shown.key));
    }
    showText(m_problem, m_group.isEmpty() ? node.problem : QString());
}

QStringList SettingsForm::shapeOf(const FormNode& node, const QString& group) const {
    QStringList shape;
    for (const Setting& setting : node.settings) {
        if (group.isEmpty() || setting.group == group) {
            shape << setting.key << setting.label << setting.values << setting.choices;
            if (setting.kind == Setting::Kind::List) {
                for (const FormNode& item : node.lists.at(setting.key)) {
                    shape << shapeOf(item, {});
                }
            }
        }
    }
    return shape;
}

void SettingsForm::rebuild(const FormNode& node) {
    const QWidget* focused = window()->focusWidget();
    const QString focusedName = focused && isAncestorOf(focused) ? focused->accessibleName() : QString();
    m_shown.clear();
    clearLayout(m_rows);

    QHBoxLayout* row = nullptr;
    const auto endRow = [&] {
        while (row && row->count() < m_columns) {
            addEvenCell(row, new QWidget);
        }
        row = nullptr;
    };
    for (const Setting& setting : node.settings) {
        if (!m_group.isEmpty() && setting.group != m_group) {
            continue;
        }
        if (takesWholeRow(setting) || setting.startsRow || (row && row->count() == m_columns)) {
            endRow();
        }
        QWidget* control = makeControl(m_address, setting);
        if (takesWholeRow(setting)) {
            m_rows->addWidget(control);
        } else {
            if (!row) {
                row = makeRow({}, cardGap);
                m_rows->addLayout(row);
            }
            addEvenCell(row, control);
        }
        control->show();
    }
    endRow();

    for (QWidget* widget : findChildren<QWidget*>()) {
        if (!focusedName.isEmpty() && widget->isVisible() && widget->accessibleName() == focusedName) {
            widget->setFocus();
        }
    }
}

QWidget* SettingsForm::makeControl(const FormAddress& address, const Setting& setting, const QString& itemName) {
    FormField* field = nullptr;
    switch (setting.kind) {
    case Setting::Kind::Heading: {
        QLabel* heading = makeLabel(setting.label, TextStyle::Strong);
        heading->setContentsMargins(0, 6, 0, 0);
        return setting.hint.isEmpty()
                   ? heading
                   : wrapLayout(makeColumn({heading, makeParagraph(setting.hint, TextStyle::Hint)}, 4));
    }
    case Setting::Kind::List:
        return makeList(address, setting);
    case Setting::Kind::Switch:
        return makeSwitch(address, setting);
    case Setting::Kind::Choice:
        field = makeChoice(address, setting);
        break;
    case Setting::Kind::Lines:
        field = makeLines(address, setting);
        break;
    case Setting::Kind::Text:
    case Setting::Kind::Number:
    case Setting::Kind::File:
        field = makeBox(address, setting);
        break;
    }
    if (!itemName.isEmpty()) {
        field->control()->setAccessibleName(tr("%1: %2").arg(itemName, setting.label));
    }
    m_shown.push_back({address, setting.key, [field](const FormNode&, const Setting& now) {
                           field->setHint(now.hint);
                           field->setProblem(now.problem);
                       }});
    return field;
}

FormField* SettingsForm::makeBox(const FormAddress& address, const Setting& setting) {
    TextField* field = setting.kind == Setting::Kind::File ? makeTraceBox(address, setting)
                                                           : new TextField(setting.label, setting.unit);
    connect(field, &TextField::edited, this,
            [this, field, address, key = setting.key] { setText(address, key, field->text()); });
    const auto update = [field, margins = field->edit()->textMargins()](const FormNode& node, const Setting& now) {
        const QString text = node.texts[now.key];
        if (text != field->text()) {
            field->setText(text);
            field->edit()->setCursorPosition(0);
        }
        field->edit()->setPlaceholderText(now.blank);
        if (auto* unit = field->edit()->findChild<QLabel*>()) {
            // A time may name its own unit, and the meaning of an empty box has none.
            const bool speaksForItself = text.isEmpty() ? !now.blank.isEmpty() : text.back().isLetter();
            unit->setVisible(!speaksForItself);
            field->edit()->setTextMargins(speaksForItself ? QMargins() : margins);
        }
    };
    m_shown.push_back({address, setting.key, update});
    return field;
}

TextField* SettingsForm::makeTraceBox(const FormAddress& address, const Setting& setting) {
    auto* field = new FileField(setting.label, tr("Traces (*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.json)"));
    QPushButton* preview = makeButton(tr("Columns…"), this, [this, address] {
        const lab::TrafficTrace& trace = m_model.at(address)->trace.wanted;
        auto* dialog = new TraceDialog(this, trace.file, trace.options);
        connect(dialog, &TraceDialog::chosen, this, [this, address](const lab::TraceOptions& options) {
            m_model.edit(address, [&](FormNode& node) { node.setTraceOptions(options); });
        });
        dialog->open();
    });
    field->addBeside(preview);
    m_shown.push_back({address, setting.key, [preview](const FormNode& node, const Setting&) {
                           preview->setEnabled(!node.trace.wanted.file.empty());
                       }});
    return field;
}

FormField* SettingsForm::makeLines(const FormAddress& address, const Setting& setting) {
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(textPixels(96));
    connect(box, &QPlainTextEdit::textChanged, this,
            [this, box, address, key = setting.key] { setText(address, key, box->toPlainText()); });
    m_shown.push_back({address, setting.key, [box](const FormNode& node, const Setting& now) {
                           if (box->toPlainText() != node.texts[now.key]) {
                               box->setPlainText(node.texts[now.key]);
                           }
                       }});
    return new FormField(setting.label, box);
}

FormField* SettingsForm::makeChoice(const FormAddress& address, const Setting& setting) {
    auto* field = new ChoiceField(setting.label, setting.choices);
    connect(field, &ChoiceField::edited, this, [this, field, address, key = setting.key, values = setting.values] {
        setText(address, key, values.value(field->index()));
    });
    m_shown.push_back({address, setting.key, [field](const FormNode& node, const Setting& now) {
                           field->setIndex(static_cast<int>(now.values.indexOf(node.texts[now.key])));
                       }});
    return field;
}

QWidget* SettingsForm::makeSwitch(const FormAddress& address, const Setting& setting) {
    auto* toggle = new Switch(setting.label);
    connect(toggle, &Switch::toggled, this,
            [this, address, key = setting.key](bool on) { setText(address, key, on ? "on" : "off"); });
    QLabel* note = makeParagraph({}, TextStyle::Hint);
    m_shown.push_back({address, setting.key, [toggle, note](const FormNode& node, const Setting& now) {
                           toggle->setChecked(node.texts[now.key] == "on");
                           showNote(note, now);
                       }});
    QVBoxLayout* column = makeColumn({note}, 4);
    column->insertLayout(0, makeRow({makeLabel(setting.label, TextStyle::Strong), nullptr, toggle}));
    column->setContentsMargins(0, 6, 0, 0);
    return wrapLayout(column);
}

QWidget* SettingsForm::makeList(const FormAddress& address, const Setting& setting) {
    const QString key = setting.key;
    const auto change = [=, this](const FormModel::Change& how) { return [=, this] { m_model.edit(address, how); }; };
    QPushButton* add = makeButton(tr("+ Add"), this, change([key](FormNode& node) { node.lists[key].emplace_back(); }),
                                  ButtonStyle::Quiet);
    add->setAccessibleName(setting.addText);
    QVBoxLayout* column = makeColumn({}, 6);
    column->setContentsMargins(0, 6, 0, 6);
    column->addLayout(makeRow({makeLabel(setting.label, TextStyle::Strong), add, nullptr}));

    for (size_t index = 0; const FormNode& item : m_model.at(address)->lists.at(key)) {
        FormAddress itemAddress = address;
        itemAddress.emplace_back(key, index);
        const QString name = setting.itemName.arg(index + 1);
        QHBoxLayout* row = makeRow({}, cardGap);
        for (const Setting& part : item.settings) {
            addEvenCell(row, makeControl(itemAddress, part, name));
        }
        const auto erase = [key, index](FormNode& node) {
            node.lists[key].erase(node.lists[key].begin() + static_cast<ptrdiff_t>(index));
        };
        QPushButton* remove = makeButton(tr("Remove"), this, change(erase), ButtonStyle::Quiet);
        remove->setAccessibleName(tr("Remove %1").arg(name));
        QVBoxLayout* beside = makeColumn({remove, nullptr});
        beside->setContentsMargins(0, fontMetrics().height() + 8, 0, 0);
        row->addLayout(beside);
        column->addLayout(row);
        ++index;
    }
    QLabel* note = makeParagraph({}, TextStyle::Hint);
    column->addWidget(note);
    m_shown.push_back({address, key, [note](const FormNode&, const Setting& now) { showNote(note, now); }});
    return wrapLayout(column);
}

void SettingsForm::setText(const FormAddress& address, const QString& key, const QString& text) {
    if (!m_refreshing) {
        m_model.edit(address, [&](FormNode& node) { node.texts[key] = text; });
    }
}

} // namespace spillway::ui
