#include "ui/screens/lab/scenario_panel.h"

#include "ui/screens/lab/settings_form.h"
#include "ui/widgets/dialog.h"
#include "ui/workspace/scenario/scenario_document.h"
#include "ui/workspace/scenario/scenario_form.h"

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr size_t rowsAtFirst = 8;
constexpr int mostScenarioColumns = 3;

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

ScenarioPanel::ScenarioPanel(ScenarioDocument& document) : m_document(document) {
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_notesCard->body()->addWidget(m_notes);
    Card* scenario = buildScenarioCard();
    auto* objective = new Card(tr("Objective"));
    m_forms.append(new SettingsForm(document.form(), {}, "objective", 2));
    objective->body()->addWidget(m_forms.last());
    m_cards = {scenario,
               objective,
               buildListCard("traffic", tr("Traffic")),
               buildListCard("routes", tr("Route")),
               buildListCard("providers", tr("Provider")),
               buildListCard("faults", tr("Fault")),
               makeRowsCard(tr("Safeguards"), m_safeguards),
               buildListCard("policy_changes", tr("Policy change"))};
    for (const Setting& setting : document.form().root().settings) {
        if (setting.kind == Setting::Kind::List && !m_lists.contains(setting.key)) {
            m_cards.push_back(buildListCard(setting.key, setting.label));
        }
    }
    m_cards.push_back(m_notesCard);
    for (int column = 0; column < mostScenarioColumns; ++column) {
        m_columns->addLayout(makeColumn({nullptr}));
    }
    setLayout(m_columns);
    arrange(1);
    connect(&document, &ScenarioDocument::changed, this, &ScenarioPanel::refresh);
    refresh();
}

void ScenarioPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange(std::clamp(width() / textPixels(340), 1, mostScenarioColumns));
}

void ScenarioPanel::arrange(int columns) {
    if (std::exchange(m_columnCount, columns) == columns) {
        return;
    }
    const auto columnAt = [this](int index) { return static_cast<QBoxLayout*>(m_columns->itemAt(index)->layout()); };
    // The cards at which the later columns start. Notes may be long, so they end the first and push nothing away.
    const std::array<std::vector<int>, mostScenarioColumns> starts{{{}, {3}, {2, 5}}};
    for (int index = 0; Card * card : m_cards) {
        const std::vector<int>& later = starts.at(static_cast<size_t>(columns - 1));
        const auto place = static_cast<int>(std::ranges::upper_bound(later, index++) - later.begin());
        for (int column = 0; column < mostScenarioColumns; ++column) {
            columnAt(column)->removeWidget(card);
            m_columns->setStretch(column, column < columns ? 1 : 0);
        }
        QBoxLayout* column = columnAt(card == m_notesCard ? 0 : place);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column->insertWidget(column->count() - 1, card);
    }
}

Card* ScenarioPanel::buildScenarioCard() {
    auto* card = new Card(tr("Scenario"));
    m_rate = new SettingsForm(m_document.form(), {{"traffic", 0}}, "rate", 1);
    m_forms = {m_rate, new SettingsForm(m_document.form(), {}, "size", 2)};
    card->body()->addWidget(m_description);
    card->body()->addLayout(makeColumn({m_rate, m_traces, m_callers}, 4));
    card->body()->addWidget(m_forms.last());
    return card;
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
    dialog->setHelpPage("scenarios");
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
