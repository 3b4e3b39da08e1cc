#include "ui/screens/history/history_screen.h"

#include "deployment/client/wording.h"
#include "deployment/history/history.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/screens/history/compare_dialog.h"
#include "ui/screens/history/comparison.h"
#include "ui/screens/history/story_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/file_export.h"
#include "ui/widgets/tables.h"

#include <QHeaderView>
#include <QTableView>
#include <QTimer>

#include <algorithm>

namespace spillway::ui {

using deployment::Version;

namespace {

QString describeTime(const Version& version) {
    return version.at.isValid() ? QLocale().toString(version.at.toLocalTime(), QLocale::ShortFormat)
                                : HistoryScreen::tr("Earlier");
}

QString describeChanges(const Version& version) {
    if (!version.before) {
        return HistoryScreen::tr("What came before is not known");
    }
    const policy::Changes changes = version.changes();
    return changes.empty() ? HistoryScreen::tr("Saved without a change") : deployment::describe(changes);
}

} // namespace

HistoryScreen::HistoryScreen(const ScreenContext& context)
    : Screen(context, tr("History"), tr("Who changed the policy, when and why, and what came of it.")),
      m_model(new TextTable(this)), m_view(makeTableView(tr("Versions"))),
      m_list(new Card(tr("Versions"), tr("Select one to see its change, or two with Ctrl or Shift to compare them."))),
      m_detail(new Card), m_comparison(new Comparison), m_story(new StoryView), m_outcome(new Banner),
      m_caveat(new Banner), m_count(footer()->addSegment()),
      m_export(makeButton(tr("Export CSV…"), this, [this] { exportCsv(); })), m_exporting(new FileExport(m_outcome)) {
    addNotice(m_outcome);
    addHeaderWidget(makeButton(tr("Compare deployments…"), this, [this] {
        auto* dialog = new CompareDialog(this, workspace());
        connect(dialog, &CompareDialog::draftWanted, this, &HistoryScreen::loadAsDraft);
        dialog->open();
    }));
    addHeaderWidget(m_export);
    addShortcut(m_export->text(), {Qt::CTRL | Qt::Key_E}, [this] { m_export->click(); });

    setVersions({});
    m_view->setModel(m_model);
    m_view->setMinimumHeight(190);
    m_list->body()->addWidget(m_view);
    m_list->body()->addWidget(m_forecasts);
    m_detail->body()->addWidget(m_story);
    m_detail->body()->addWidget(m_comparison);
    body()->addWidget(m_caveat);
    m_detail->body()->addStretch();
    m_cards->addWidget(m_list, 1);
    m_cards->addWidget(m_detail);
    body()->addLayout(m_cards, 1);

    const auto review = [this](const policy::Draft& draft, const QString& title) {
        reviewAndReport(this, workspace(), draft, title, m_outcome);
    };
    m_load = makeButton(tr("Load as draft"), this, [this] { loadAsDraft(selection().front().policy); });
    m_undo = makeButton(tr("Undo this change…"), this, [this, review] {
        review(deployment::draftUndoing(selection().front()), tr("Review: undo this change"));
    });
    m_revert = makeButton(tr("Revert to this version…"), this, [this, review] {
        review(deployment::draftRestoring(selection().front(), *workspace().savedPolicy()),
               tr("Review: revert to %1").arg(describeTime(selection().front())));
    });
    for (QPushButton* button : {m_load, m_undo, m_revert}) {
        footer()->addButton(button);
    }

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryScreen::showSelection);
    connect(&workspace(), &Workspace::historyChanged, this, &HistoryScreen::markStale);
    connect(&workspace(), &Workspace::statusChanged, this, &HistoryScreen::loadIfStale);
    connect(&workspace(), &Workspace::savedPolicyChanged, this, &HistoryScreen::showSelection);
    connect(&workspace(), &Workspace::deploymentChanged, this, [this] {
        ++m_generation;
        m_loading = m_loaded = false;
        setVersions({});
        m_outcome->hide();
        markStale();
    });
}

void HistoryScreen::reload() {
    Screen::reload();
    markStale();
}

void HistoryScreen::resizeEvent(QResizeEvent* event) {
    Screen::resizeEvent(event);
    const int detailWidth = textPixels(380);
    const bool wide = width() >= textPixels(1000);
    if (wide == (m_cards->direction() == QBoxLayout::LeftToRight)) {
        return;
    }
    m_comparison->setShowsAll(wide);
    m_cards->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_detail->setMinimumWidth(wide ? detailWidth : 0);
    m_detail->setMaximumWidth(wide ? detailWidth : QWIDGETSIZE_MAX);
}

void HistoryScreen::showEvent(QShowEvent* event) {
    Screen::showEvent(event);
    loadIfStale();
}

void HistoryScreen::setVersions(const std::vector<Version>& versions) {
    m_versions = versions;
    const auto cell = [versions](size_t row, size_t column) -> TextTable::Cell {
        const Version& version = versions.at(row);
        if (column == 0) {
            return {.text = describeTime(version), .tip = QLocale().toString(version.at.toLocalTime())};
        }
        if (column == 1) {
            return version.story ? TextTable::Cell{describeVerdict(*version.story), StoryView::toneOf(*version.story)}
                                 : TextTable::Cell();
        }
        QString text = column == 2 ? deployment::describeActor(version) : describeChanges(version);
        if (column == 3 && version.story && !version.story->reason.isEmpty()) {
            text += " · " + version.story->reason;
        }
        return {.text = text, .tip = text};
    };
    m_model->reset({tr("When"), tr("Verdict"), tr("Who"), tr("Old → new")}, versions.size(), cell);
    showText(m_forecasts, deployment::describeForecasts(versions));
}

void HistoryScreen::markStale() {
    m_stale = true;
    loadIfStale();
}

void HistoryScreen::loadIfStale() {
    // The local record is worth seeing even while the server is away.
    deployment::Connection* connection = workspace().connection();
    const bool answered = connection && (connection->policy() || connection->error());
    if (isVisible() && answered && !m_loading && std::exchange(m_stale, false)) {
        m_loading = true;
        const auto loaded = [this, generation = m_generation](const deployment::Outcome<deployment::History>& history) {
            if (generation == m_generation) {
                m_loading = false;
                take(*history);
                loadIfStale();
            }
        };
        deployment::loadHistory(*connection, {this, loaded});
        QTimer::singleShot(connection->timing().patience, this, [this, generation = m_generation] {
            if (generation == m_generation && !m_loaded) {
                take({deployment::localHistory(*workspace().connection()).versions,
                      tr("The server's audit log is still being read. So far, this is only what this machine has "
                         "seen.")});
                showState();
            }
        });
    }
    showState();
}

void HistoryScreen::take(const deployment::History& history) {
    m_loaded = true;
    m_caveat->present(Tone::Neutral, {}, history.caveat);
    if (history.versions == m_versions) {
        return;
    }
    const std::vector<Version> selected = selection();
    const bool followsNewest = selected.size() == 1 && selected.front() == m_versions.front();
    setVersions(history.versions);
    for (const int column : {0, 1, 2}) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + 16, textPixels(240)));
    }
    for (const Version& version : followsNewest ? std::vector<Version>() : selected) {
        const auto row = std::ranges::find(history.versions, version.id, &Version::id) - history.versions.begin();
        m_view->selectionModel()->select(m_model->index(static_cast<int>(row), 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
    }
    if (!m_view->selectionModel()->hasSelection()) {
        m_view->selectionModel()->setCurrentIndex(m_model->index(0, 0),
                                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void HistoryScreen::showState() {
    const auto count = static_cast<int>(m_versions.size());
    if (showConnectionState(count > 0)) {
        if (count > 0) {
            showBody();
        } else if (m_loaded) {
            showPlaceholder()->showEmpty(tr("No versions yet"),
                                         tr("Save a change in Performance Tuning, and it shows here."));
        } else {
            showPlaceholder()->showLoading(tr("Reading the history…"));
        }
    }
    showText(m_count, count > 0 ? tr("%Ln version(s)", nullptr, count) : QString());
    m_export->setEnabled(count > 0);
    showSelection();
}

std::vector<Version> HistoryScreen::selection() const {
    // The ends of each range are enough, and stay quick when thousands of rows are selected.
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        rows.insert(rows.end(), {range.top(), range.bottom()});
    }
    if (rows.empty()) {
        return {};
    }
    const auto [newest, oldest] = std::ranges::minmax(rows);
    const auto& versions = m_versions;
    return newest == oldest ? std::vector{versions.at(newest)} : std::vector{versions.at(newest), versions.at(oldest)};
}

void HistoryScreen::showSelection() {
    const std::vector<Version> selected = selection();
    const auto saved = workspace().savedPolicy();
    const bool single = selected.size() == 1 && saved;
    m_load->setEnabled(single && selected.front().policy != saved);
    m_revert->setEnabled(m_load->isEnabled());
    m_undo->setEnabled(single && !selected.front().changes().empty());
    m_detail->setVisible(!selected.empty());
    if (selected.empty()) {
        return;
    }
    const Version& newer = selected.front();
    m_detail->setBadge(single && newer.policy == saved ? tr("In force") : QString(), Tone::Good);
    m_story->tell(selected.size() == 1 ? newer.story : std::nullopt);
    if (selected.size() == 2) {
        m_detail->setTitle(tr("Two versions compared"));
        m_detail->setSubtitle(tr("From the older to the newer."));
        m_comparison->compare(Comparison::Side{describeTime(selected.back()), selected.back().policy},
                              {describeTime(newer), newer.policy});
        return;
    }
    m_detail->setTitle(describeTime(newer));
    m_detail->setSubtitle(deployment::describeActor(newer));
    m_comparison->compare(newer.before ? std::optional(Comparison::Side{tr("Before"), *newer.before}) : std::nullopt,
                          {newer.before ? tr("After") : tr("Value"), newer.policy});
}

void HistoryScreen::loadAsDraft(const policy::Policy& values) {
    const auto load = [this, values] {
        workspace().editor().load(values);
        Q_EMIT workspace().screenRequested("tuning");
    };
    const int edits = workspace().draft().editCount();
    if (edits == 0) {
        load();
        return;
    }
    ask(this, tr("Replace your draft?"),
        tr("It has %Ln unsaved setting(s). Undo in Performance Tuning brings it back.", nullptr, edits),
        {{.text = tr("Cancel")}, {tr("Replace draft"), load, ButtonStyle::Primary}});
}

void HistoryScreen::exportCsv() {
    m_exporting->choose(tr("Export the history"), "history", tr("CSV (*.csv)"), storage::OutputKind::HistoryCsv,
                        [versions = m_versions] { return deployment::toCsv(versions).toStdString(); });
}

} // namespace spillway::ui
