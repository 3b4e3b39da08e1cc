#include "ui/screens/chains/outlook_card.h"

#include "ui/widgets/backoff_bars.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"

#include <algorithm>

namespace spillway::ui {

OutlookCard::OutlookCard(ChainDraft& draft)
    : Card(tr("Worst case"), tr("Of one request.")), m_draft(draft),
      m_backoff(new BackoffBars(tr("Backoff schedule"))) {
    auto* table = new LabelTable;
    m_wait = table->addRow({tr("A caller waits"), {}}).back();
    m_waitWithRetryAfter = table->addRow({tr("With long Retry-Afters"), {}}).back();
    m_calls = table->addRow({tr("Upstream calls"), {}}).back();
    addWidgets(body(), {table, m_backoff});
    connect(&draft, &ChainDraft::checked, this, &OutlookCard::refresh);
    refresh();
}

void OutlookCard::refresh() {
    using Outlook = gateway::RouterOutlook;
    const std::vector<Outlook> outlooks = m_draft.lastValid() ? m_draft.lastValid()->outlooks : std::vector<Outlook>();
    const auto router = m_draft.router();
    const auto outlook = router ? std::ranges::find(outlooks, router->name, &Outlook::router) : outlooks.end();
    if (outlook == outlooks.end()) {
        for (QLabel* figure : {m_wait, m_waitWithRetryAfter, m_calls}) {
            figure->setText("–");
        }
        m_backoff->hide();
        return;
    }
    for (const auto& [figure, wait] :
         {std::pair(m_wait, outlook->worstWait), std::pair(m_waitWithRetryAfter, outlook->worstWaitWithRetryAfter)}) {
        figure->setText(wait ? formatSpan(*wait) : tr("No limit"));
        setTone(figure, wait ? Tone::Neutral : Tone::Warning);
    }
    m_calls->setText(formatWhole(outlook->maxCalls));
    std::vector<BackoffBars::Wait> waits;
    waits.reserve(outlook->backoff.size());
    for (const Outlook::Wait& wait : outlook->backoff) {
        waits.push_back({wait.shortest, wait.longest});
    }
    m_backoff->setWaits(waits);
    m_backoff->show();
}

} // namespace spillway::ui
