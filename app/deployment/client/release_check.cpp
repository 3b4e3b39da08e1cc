#include "deployment/client/release_check.h"

#include "advice/releases.h"
#include "deployment/client/metrics_page.h"
#include "deployment/client/wording.h"

#include <QTimer>

namespace spillway::deployment {
namespace {

/// The capability that such a look shows.
engine::Capability shownBy(ReleaseCheck::Basis basis) {
    using Basis = ReleaseCheck::Basis;
    if (basis == Basis::Load) {
        return &engine::Profile::honoursWorkers;
    }
    return basis == Basis::Metrics ? &engine::Profile::hasFullMetrics : &engine::Profile::hasVersionEndpoint;
}

void askControlPlane(Api& api, std::chrono::milliseconds patience, const Reply<ReleaseCheck>& reply) {
    api.call({.url = api.endpoint("/version"), .timeout = patience},
             {&api, [reply](const Outcome<Answer>& answer) {
                  const bool present = answer && answer->json()["current"].isText();
                  if (present || (!answer && answer.error().kind == Error::Kind::Missing)) {
                      reply(ReleaseCheck::from(ReleaseCheck::Basis::VersionEndpoint, present));
                  } else {
                      reply(ReleaseCheck());
                  }
              }});
}

} // namespace

ReleaseCheck ReleaseCheck::from(Basis basis, bool isPresent) {
    return {.detected = engine::releasesWhere(shownBy(basis), isPresent).front(), .basis = basis};
}

int64_t ReleaseCheck::effectiveWorkers(const policy::Policy& policy) const {
    return engine::effectiveWorkers(policy, assumed());
}

QString ReleaseCheck::evidence() const {
    if (chosen) {
        return detected && detected != chosen
                   ? Tr::tr("You chose this release, although the deployment looks like the other.")
                   : Tr::tr("You chose this release.");
    }
    const bool old = detected && !(profileOf(*detected).*shownBy(basis));
    if (detected && engine::releasesWhere(shownBy(basis), !old).size() > 1) {
        return Tr::tr("Several releases look like this, so the oldest is assumed. Choose the release.");
    }
    switch (basis) {
    case Basis::Metrics:
        if (mixed) {
            return Tr::tr("By their metrics, some gateways run Rolter 0.1.0 and some a later build.");
        }
        return old ? Tr::tr("The gateway's metrics lack rolter_provider_inflight, as those of Rolter 0.1.0 do.")
                   : Tr::tr("The gateway's metrics have rolter_provider_inflight, which came after Rolter 0.1.0.");
    case Basis::Load:
        return Tr::tr("A provider was seen to stay at one call while others waited.");
    case Basis::VersionEndpoint:
        return old ? Tr::tr("No gateway's metrics could be read, but the control plane lacks /api/v1/version, as "
                            "Rolter 0.1.0 does.")
                   : Tr::tr("No gateway's metrics could be read, but the control plane has /api/v1/version, which came "
                            "after Rolter 0.1.0.");
    case Basis::None:
        break;
    }
    return Tr::tr("The release is not known. Add a gateway's address to this deployment, or choose the release.");
}

QString ReleaseCheck::workersNotice(const policy::Policy& policy) const {
    const QString notice = QString::fromStdString(lab::workersNotice(policy, assumed()));
    const QString remedy =
        Tr::tr("For more, turn the queue off (nothing is then limited or shed), add gateways, or upgrade Rolter.");
    return notice.isEmpty() ? notice : notice + ' ' + remedy;
}

QString ReleaseCheck::workersNotice(const policy::Policy& current, const policy::Policy& next) const {
    return next.workers() != current.workers() || !current.queueEnabled() ? workersNotice(next) : QString();
}

void detectRelease(Api& api, std::chrono::milliseconds patience, const Reply<ReleaseCheck>& reply) {
    struct Tally {
        qsizetype pending;
        int defective = 0;
        int repaired = 0;
        bool concluded = false;
    };
    const QList<QUrl> pages = metricsPages(api);
    const auto tally = std::make_shared<Tally>(Tally{pages.size()});
    const auto conclude = [&api, patience, tally, reply] {
        if (std::exchange(tally->concluded, true)) {
            return;
        }
        if (tally->defective + tally->repaired == 0) {
            askControlPlane(api, patience, reply);
            return;
        }
        ReleaseCheck check = ReleaseCheck::from(ReleaseCheck::Basis::Metrics, tally->defective == 0);
        check.mixed = tally->defective > 0 && tally->repaired > 0;
        reply(check);
    };
    QTimer::singleShot(patience, &api, conclude);
    for (const QUrl& url : pages) {
        fetchMetricsPage(api, url, {&api, [tally, conclude](const Outcome<metrics::Page>& page) {
                                        if (page) {
                                            ++(page->counts.showsQueues ? tally->repaired : tally->defective);
                                        }
                                        if (--tally->pending == 0) {
                                            conclude();
                                        }
                                    }});
    }
}

} // namespace spillway::deployment
