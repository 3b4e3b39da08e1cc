#include "ui/screens/lab/scenario_panel.h"

#include "scenario/examples.h"
#include "ui/screens/lab/scenario_files.h"
#include "ui/screens/lab/settings_form.h"
#include "ui/widgets/dialog.h"
#include "ui/workspace/scenario/scenario_form.h"

#include <QDir>
#include <QMenu>
#include <QScopedValueRollback>

namespace spillway::ui {
namespace {

constexpr size_t rowsAtFirst = 8;

/// A name and a remark on one line, each cut short if they do not fit.
class RowButton : public QPushButton {
public:
    RowButton(const QString& kind, const ScenarioRow& row) {
        const QString detail = row.hasProblem ? ScenarioPanel::tr("Has a problem") : row.detail;
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setStyleProperty(this, "buttonStyle", "nav");
        setAccessibleName(ScenarioPanel::tr("%1: %2").arg(kind, row.name));
        setAccessibleDescription(detail);
        setPlainToolTip(this, row.name + '\n' + detail);
        QLabel* remark = makeElidingLabel(detail, TextStyle::Hint);
        setTone(remark, row.hasProblem ? Tone::Bad : Tone::Neutral);
        setLayout(makeRow({makeElidingLabel(row.name), nullptr, remark}, inset / 2));
        layout()->setContentsMargins(inset, 0, inset, 0);
    }

    static constexpr int inset = 8;
};

/// Rows are made anew when they change, and the keyboard must not lose its place by that.
void focusRow(QLayout* rows, size_t index) {
    if (QLayoutItem* row = rows->itemAt(std::min(static_cast<int>(index), rows->count() - 1))) {
        row->widget()->show();
        row->widget()->setFocus();
    }
}

/// A card whose rows reach into its margins, so that their text lines up with its title.
Card* makeRowsCard(const QString& title, QLayout* rows) {
    auto* card = new Card(title);
    QLayout* layout = card->layout();
    const QMargins margins = layout->contentsMargins();
    layout->setContentsMargins(margins - QMargins(RowButton::inset, 3, RowButton::inset, 5));
    layout->setSpacing(2);
    layout->itemAt(0)->layout()->setContentsMargins(RowButton::inset, 0, 2, 0);
    card->body()->setSpacing(0);
    card->body()->addLayout(rows);
    return card;
}

} // namespace

ScenarioPanel::ScenarioPanel(ScenarioDocument& document, ScenarioFiles& files)
    : m_document(document), m_files(files), m_choice(makeComboBox(tr("Scenario"))) {
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notesCard->body()->addWidget(m_notes);
    Card* scenario = buildScenarioCard();
    auto* objective = new Card(tr("Objective"));
    m_forms.append(new SettingsForm(document.form(), {}, "objective", 2));
    objective->body()->addWidget(m_forms.last());
    QVBoxLayout* cards = makeColumn(
        {scenario, buildListCard("providers", tr("Provider")), buildListCard("faults", tr("Fault")), objective,
         m_notesCard, buildListCard("traffic", tr("Traffic")), buildListCard("routes", tr("Route")),
         makeRowsCard(tr("Safeguards"), m_safeguards), buildListCard("policy_changes", tr("Policy change"))});
    for (const Setting& setting : document.form().root().settings) {
        if (setting.kind == Setting::Kind::List && !m_lists.contains(setting.key)) {
            cards->addWidget(buildListCard(setting.key, setting.label));
        }
    }
    cards->addStretch(1);
    setLayout(cards);
    setFixedWidth(268);
    connect(&document, &ScenarioDocument::changed, this, &ScenarioPanel::refresh);
    refresh();
}

Card* ScenarioPanel::buildScenarioCard() {
    m_card = new Card(tr("Scenario"));
    QPushButton* file = makeMenuButton(tr("File"), ButtonStyle::Quiet);
    QMenu* menu = file->menu();
    const auto withKeys = [](const QString& text, QKeySequence::StandardKey keys) {
        return text + '\t' + QKeySequence(keys).toString(QKeySequence::NativeText);
    };
    menu->addAction(tr("New"), this, [this] { m_files.confirmReplacing([this] { m_document.openNew(); }); });
    menu->addAction(withKeys(tr("Open…"), QKeySequence::Open), this, [this] { m_files.chooseOpen(); });
    menu->addAction(tr("Rehearse this traffic…"), this, &ScenarioPanel::trafficRequested);
    menu->addAction(withKeys(tr("Save"), QKeySequence::Save), this, [this] { m_files.save(); });
    menu->addAction(tr("Save as…"), this, [this] { m_files.saveAs(); });
    QAction* discard = menu->addAction(tr("Discard edits"), this, [this] { m_files.confirmDiscard(); });
    menu->addSeparator();
    menu->addAction(tr("Name, notes and release…"), this, [this] { editGroup("about"); });
    connect(menu, &QMenu::aboutToShow, this, [this, discard] { discard->setEnabled(m_document.isEdited()); });
    m_card->addToHeader(file);

    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ScenarioPanel::choose);
    m_rate = new SettingsForm(m_document.form(), {{"traffic", 0}}, "rate", 1);
    m_forms = {m_rate, new SettingsForm(m_document.form(), {}, "size", 2)};
    m_card->body()->addLayout(makeColumn({m_choice, m_description}, 4));
    m_card->body()->addLayout(makeColumn({m_rate, m_traces, m_callers}, 4));
    m_card->body()->addWidget(m_forms.last());
    return m_card;
}

Card* ScenarioPanel::buildListCard(const QString& key, const QString& itemTitle) {
    const Setting& setting = *m_document.form().root().setting(key);
    List& list = m_lists[key] = {key, itemTitle, makeColumn({}, 0), makeParagraph({}, TextStyle::Hint)};
    Card* card = makeRowsCard(setting.label, list.rows);
    list.note->setContentsMargins(RowButton::inset, 2, RowButton::inset, 4);
    card->body()->addWidget(list.note);
    QPushButton* add = makeButton(tr("+ Add"), this, [this, &list] { addItem(list); }, ButtonStyle::Quiet);
    add->setAccessibleName(setting.addText);
    card->addToHeader(add);
    return card;
}

void ScenarioPanel::refresh() {
    const lab::Scenario& scenario = m_document.scenario();
    m_card->setBadge(m_document.isEdited() ? tr("Edited") : QString());
    showChoices();
    showText(m_description, QString::fromStdString(scenario.description));
    QStringList notes;
    for (const std::string& note : scenario.notes) {
        notes.append("• " + QString::fromStdString(note));
    }
    m_notes->setText(notes.join('\n'));
    m_notesCard->setVisible(!notes.isEmpty());

    const FormNode& form = m_document.form().root();
    const bool isOneTraffic = scenario.traffic.size() == 1;
    m_rate->setVisible(isOneTraffic && form.lists.at("traffic").front().texts["arrivals"] == "steady");
    showText(m_callers, isOneTraffic ? ScenarioRow::describe(scenario.traffic.front().caller) : QString());
    QStringList traces;
    for (const lab::Traffic& traffic : scenario.traffic) {
        if (traffic.trace && traffic.trace->rows && !traffic.trace->file.empty()) {
            traces.append(QString::fromStdString(traffic.trace->description()));
        }
    }
    showText(m_traces, traces.join('\n'));
    for (auto& [key, list] : m_lists) {
        showList(list);
    }
    if (const auto row = ScenarioRow::ofSafeguards(form, scenario); std::exchange(m_shownSafeguards, row) != row) {
        clearLayout(m_safeguards);
        auto* button = new RowButton(tr("Safeguards"), row);
        connect(button, &QPushButton::clicked, this, [this] { editGroup("safeguards"); });
        m_safeguards->addWidget(button);
    }
}

void ScenarioPanel::showChoices() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    if (m_choice->count() == 0) {
        for (const lab::Example& example : lab::examples()) {
            m_choice->addItem(QString::fromStdString(example.scenario().name), QString::fromUtf8(example.id));
        }
    }
    const auto own = static_cast<int>(lab::examples().size());
    const ScenarioDocument::Source& source = m_document.source();
    const int example = source.example.isEmpty() ? -1 : m_choice->findData(source.example);
    if (example >= 0) {
        m_choice->removeItem(own);
    } else if (m_choice->count() == own) {
        m_choice->addItem(m_document.title());
    } else {
        m_choice->setItemText(own, m_document.title());
    }
    m_choice->setCurrentIndex(example >= 0 ? example : own);
    setPlainToolTip(m_choice, QDir::toNativeSeparators(source.file));
}

void ScenarioPanel::choose(int index) {
    if (const QString id = m_choice->itemData(index).toString(); !m_refreshing && !id.isEmpty()) {
        m_files.confirmReplacing([this, id] { m_document.openExample(id); });
        showChoices();
    }
}

void ScenarioPanel::showList(List& list) {
    const FormNode& form = m_document.form().root();
    std::vector<ScenarioRow> rows = ScenarioRow::ofList(list.key, form, m_document.scenario());
    const QString& problem = form.setting(list.key)->problem;
    setTone(list.note, problem.isEmpty() ? Tone::Neutral : Tone::Bad);
    showText(list.note, problem.isEmpty() && rows.empty() ? tr("None") : problem);
    if (rows == list.shown) {
        return;
    }
    list.shown = std::move(rows);
    clearLayout(list.rows);
    for (size_t index = 0; index < list.shown.size(); ++index) {
        if (list.showsAll || index < rowsAtFirst || list.shown[index].hasProblem) {
            auto* button = new RowButton(list.title, list.shown[index]);
            connect(button, &QPushButton::clicked, this, [this, &list, index] { editItem(list, index); });
            list.rows->addWidget(button);
        }
    }
    if (static_cast<size_t>(list.rows->count()) < list.shown.size()) {
        const auto showAll = [this, &list] {
            list.showsAll = true;
            list.shown.clear();
            showList(list);
            focusRow(list.rows, rowsAtFirst);
        };
        list.rows->addWidget(makeButton(tr("Show all %L1").arg(list.shown.size()), this, showAll, ButtonStyle::Quiet));
    }
}

void ScenarioPanel::showProblem() {
    if (std::ranges::any_of(m_forms, &SettingsForm::focusProblem)) {
        return;
    }
    for (const auto& [key, list] : m_lists) {
        if (const auto row = std::ranges::find_if(list.shown, &ScenarioRow::hasProblem); row != list.shown.end()) {
            editItem(list, static_cast<size_t>(row - list.shown.begin()));
            return;
        }
    }
    if (m_shownSafeguards->hasProblem) {
        editGroup("safeguards");
    } else if (!m_document.problems().isEmpty()) {
        inform(this, tr("The scenario has a problem"), m_document.problems().first());
    }
}

void ScenarioPanel::addItem(const List& list) {
    const FormNode before = m_document.form().root();
    m_document.form().edit({}, [&](FormNode& form) { form.lists[list.key].emplace_back(); });
    openForm(list.title, {{list.key, before.lists.at(list.key).size()}}, {}, 3, before);
}

void ScenarioPanel::editItem(const List& list, size_t index) {
    Dialog* dialog = openForm(list.title, {{list.key, index}}, {}, 3, m_document.form().root());
    dialog->addAside(makeButton(tr("Remove"), dialog, [this, dialog, key = list.key, index] {
        dialog->accept();
        m_document.form().edit({}, [&](FormNode& form) { ScenarioForm::remove(form, key, index); });
    }));
    connect(dialog, &QDialog::finished, this, [&list, index] { focusRow(list.rows, index); }, Qt::QueuedConnection);
}

void ScenarioPanel::editGroup(const QString& group) {
    const bool isAbout = group == "about";
    const Dialog* dialog =
        openForm(isAbout ? tr("About this scenario") : tr("Safeguards"), {}, group, 2, m_document.form().root());
    if (!isAbout) {
        connect(dialog, &QDialog::finished, this, [this] { focusRow(m_safeguards, 0); }, Qt::QueuedConnection);
    }
}

Dialog* ScenarioPanel::openForm(const QString& title, const FormAddress& address, const QString& group, int columns,
                                const FormNode& before) {
    auto* dialog = new Dialog(this, title, columns == 2 ? 520 : 780);
    auto* form = new SettingsForm(m_document.form(), address, group, columns);
    dialog->body()->addWidget(form);
    dialog->addCancelButton();
    const auto finish = [this, dialog, form, address, group] {
        const FormNode* node = m_document.form().at(address);
        if (!node || node->problems(group).isEmpty()) {
            dialog->accept();
        } else {
            form->focusProblem();
        }
    };
    dialog->addButton(tr("Done"), finish, ButtonStyle::Primary);
    connect(dialog, &QDialog::rejected, this, [this, before] { m_document.form().replace(before); });
    dialog->open();
    return dialog;
}

} // namespace spillway::ui
