#pragma once

#include "ui/widgets/card.h"
#include "ui/workspace/chain/chain_draft.h"

namespace spillway::ui {

class BackoffBars;

/// What the chosen router can do to one request, as of the last valid draft.
class OutlookCard : public Card {
    Q_OBJECT
public:
    explicit OutlookCard(ChainDraft& draft);

private:
    void refresh();

    ChainDraft& m_draft;
    BackoffBars* m_backoff;
    QLabel* m_wait = nullptr;
    QLabel* m_waitWithRetryAfter = nullptr;
    QLabel* m_calls = nullptr;
};

} // namespace spillway::ui
