#include "ui/screens/tuning/worst_case_cards.h"

#include "advice/worst_case.h"
#include "ui/widgets/backoff_bars.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"
#include "ui/workspace/workspace.h"

#include <algorithm>

namespace spillway::ui {
namespace {

QString formatBound(std::optional<Duration> bound) {
    return bound ? formatSpan(*bound) : WorstCaseCards::tr("No limit");
}

/// Zero if the deployment's routes are not known.
size_t mostTargets(const Workspace& workspace) {
    size_t most = 0;
    if (const deployment::Connection* connection = workspace.connection(); connection && connection->fleet().topology) {
        for (const deployment::RouteSummary& route : connection->fleet().topology->routes) {
            most = std::max(most, static_cast<size_t>(route.providers.size()));
        }
    }
    return most;
}

} // namespace

WorstCaseCards::WorstCaseCards(Workspace& workspace)
    : m_workspace(workspace), m_backoff(new BackoffBars(tr("Backoff schedule"))), m_card(new Card(tr("Worst case"))),
      m_warning(new Banner) {
    auto* backoff = new Card(tr("Backoff"));
    backoff->body()->addWidget(m_backoff);
    auto* table = new LabelTable;
    for (const QString& name :
         {tr("Time in attempts and backoff"), tr("With a provider's Retry-After"),
          tr("Wait in a full queue, per attempt"), tr("Upstream calls"), tr("Upstream calls with SDK retries")}) {
        m_figures.push_back(table->addRow({name, {}}).back());
    }
    m_card->body()->addLayout(makeColumn({table, m_routes, m_warning}, 8));
    setLayout(makeColumn({backoff, m_card}));
    connect(&workspace, &Workspace::draftChanged, this, &WorstCaseCards::refresh);
    connect(&workspace, &Workspace::statusChanged, this, &WorstCaseCards::refresh);
    refresh();
}

void WorstCaseCards::refresh() {
    const policy::Policy& draft = m_workspace.editor().lastValid();
    const auto release = m_workspace.release().release();
    const lab::WorstCase worst = lab::worstCaseOf(draft, release);
    m_card->setSubtitle(release ? tr("Of one request.") + ' ' + releaseSentence(*release)
                                : tr("Of one request, on the worse of the two releases."));
    const QStringList figures{formatBound(worst.wait), formatBound(worst.waitWithRetryAfter),
                              draft.queueEnabled() ? formatBound(worst.queueWait) : tr("No queue"),
                              formatWhole(worst.calls), formatWhole(worst.callsWithCaller)};
    for (qsizetype index = 0; QLabel * label : m_figures) {
        label->setText(figures.at(index++));
    }

    const size_t targets = mostTargets(m_workspace);
    const lab::WorstCase here = lab::worstCaseOf(draft, release, targets);
    const QStringList narrower{
        tr("That needs a route with %Ln target(s).", nullptr, static_cast<int>(worst.calls)),
        tr("The widest here has %1. Its time in attempts and backoff: %2. Its calls with SDK retries: %3.")
            .arg(formatWhole(here.calls), formatBound(here.wait), formatWhole(here.callsWithCaller))};
    showText(m_routes, targets > 0 && here.calls < worst.calls ? narrower.join(' ') : QString());
    m_warning->present(Tone::Warning, {}, QString::fromStdString(worst.warning));

    if (std::exchange(m_shownBackoff, worst.backoff) != worst.backoff) {
        std::vector<BackoffBars::Wait> waits;
        waits.reserve(worst.backoff.size());
        for (const Duration longest : worst.backoff) {
            waits.push_back({.longest = longest});
        }
        m_backoff->setWaits(waits);
    }
}

} // namespace spillway::ui
