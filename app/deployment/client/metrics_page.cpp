#include "deployment/client/metrics_page.h"

#include "deployment/client/background.h"
#include "deployment/client/wording.h"

namespace spillway::deployment {
namespace {

std::string outsideName(const std::string& name) {
    return outsideText(QString::fromStdString(name)).toStdString();
}

Outcome<metrics::Page> parseMetricsPage(const QByteArray& text) {
    auto page = metrics::readPage(std::string_view(text.data(), text.size()));
    if (!page) {
        return failed(Error::Kind::NotRolter,
                      Tr::tr("The page has no rolter_requests_total, so it is not a Rolter gateway's metrics."));
    }
    return withOutsideNames(std::move(*page));
}

} // namespace

metrics::Page withOutsideNames(metrics::Page page) {
    // Added one by one, since two names can become the same.
    metrics::Counts& counts = page.counts;
    for (const auto& [model, route] : std::exchange(counts.routes, {})) {
        counts.addBeside({.routes = {{outsideName(model), route}}});
    }
    for (const auto& [name, target] : std::exchange(counts.targets, {})) {
        counts.addBeside({.targets = {{{outsideName(name.provider), outsideName(name.upstreamModel)}, target}}});
    }
    for (const auto& [provider, queue] : std::exchange(counts.queues, {})) {
        counts.addBeside({.queues = {{outsideName(provider), queue}}});
    }
    return page;
}

QList<QUrl> metricsPages(const Api& api) {
    return api.deployment().gateways.isEmpty() ? QList{api.relayedMetrics()} : api.deployment().gateways;
}

void fetchMetricsPage(Api& api, const QUrl& url, const Reply<metrics::Page>& reply) {
    const bool relayed = url == api.page("/gw/metrics");
    api.call({.url = url, .credential = relayed ? Request::Credential::Token : Request::Credential::None},
             {&api, [&api, relayed, reply](const Outcome<Answer>& answer) {
                  if (answer) {
                      inBackground(&api, [body = answer->body] { return parseMetricsPage(body); }, reply);
                      return;
                  }
                  Error error = answer.error();
                  if (relayed && (error.status == 502 || error.status == 404)) {
                      error.message = Tr::tr("The control plane does not relay a gateway's metrics (HTTP %1). Add your "
                                             "gateways' addresses to this deployment.")
                                          .arg(error.status);
                  } else if (!relayed && error.kind == Error::Kind::SignInNeeded) {
                      error.message =
                          Tr::tr("The metrics page asks for credentials, and Spillway sends a gateway none.");
                  }
                  reply.fail(error);
              }});
}

} // namespace spillway::deployment
