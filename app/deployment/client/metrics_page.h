#pragma once

#include "deployment/client/api.h"
#include "metrics/page_reader.h"

namespace spillway::deployment {

/// The deployment's gateways' metrics pages or, if it names none, the one that its control plane relays.
QList<QUrl> metricsPages(const Api& api);

/// The page with each route's, provider's and model's name passed through outsideText(). Any thread may call it.
metrics::Page withOutsideNames(metrics::Page page);

/// Fetches a page and parses it on another thread. A gateway is never sent the token.
void fetchMetricsPage(Api& api, const QUrl& url, const Reply<metrics::Page>& reply);

} // namespace spillway::deployment
