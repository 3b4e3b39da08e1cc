#include "monitor/sources/gateway_source.h"

#include "deployment/client/background.h"
#include "deployment/client/metrics_page.h"

#include <algorithm>

namespace spillway::monitor {
namespace {

/// Without what all addresses have in common, unless it tells two apart.
std::string gatewayName(const QUrl& url, const QList<QUrl>& all) {
    const auto isTwin = [&](const QUrl& other) {
        return other.scheme() != url.scheme() && other.adjusted(QUrl::RemoveScheme) == url.adjusted(QUrl::RemoveScheme);
    };
    const QString name = (std::ranges::any_of(all, isTwin) ? url.scheme() + "://" : QString()) + url.authority() +
                         (url.path() == "/metrics" ? QString() : url.path()) +
                         (url.hasQuery() ? '?' + url.query() : QString());
    return name.toStdString();
}

} // namespace

GatewaySource::GatewaySource(deployment::Connection& connection, const SourceOptions& options)
    : m_connection(connection), m_fleet(options.interval), m_present{.now = wallClock(), .period = options.interval},
      m_archive(options.dataDirectory, connection.deployment()) {
    recall();
    const QList<QUrl> pages = deployment::metricsPages(connection.api());
    for (const QUrl& url : pages) {
        m_addresses.push_back({.url = url, .name = gatewayName(url, pages)});
        m_fleet.expect(m_addresses.back().name);
    }
    m_present.gateways = m_fleet.gateways();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GatewaySource::startRound);
    m_timer.start(options.interval);
    connection.withToken([self = QPointer(this)] {
        if (self) {
            self->m_timer.start();
            self->startRound();
        }
    });
}

QString GatewaySource::title() const {
    return m_connection.deployment().gateways.isEmpty() ? tr("Relayed by the control plane") : tr("From the gateways");
}

std::optional<std::chrono::hours> GatewaySource::reach() const {
    return Archive::kept;
}

void GatewaySource::read(WallTime from, WallTime to, std::chrono::milliseconds resolution,
                         const deployment::Reply<Readings>& reply) {
    const Readings& recent = m_present.readings;
    const auto work = [=, period = m_present.period,
                       older = m_archive.load(from, recent.empty() ? to : std::min(to, recent.front()->from))] {
        Readings all = older.get();
        std::ranges::copy(within(recent, from, to), std::back_inserter(all));
        return resolution > period ? coarsened(all, resolution) : all;
    };
    deployment::inBackground(this, work, reply);
}

/// The last hour tells what is usual, and since when there is trouble.
void GatewaySource::recall() {
    const auto work = [earlier = m_archive.load(m_present.now - Archive::keptInFull, m_present.now)] {
        return earlier.get();
    };
    deployment::inBackground<Readings>(this, work, {this, [this](const deployment::Outcome<Readings>& earlier) {
                                                        m_present.readings.insert(m_present.readings.begin(),
                                                                                  earlier->begin(), earlier->end());
                                                    }});
}

void GatewaySource::keep(const std::shared_ptr<const Reading>& reading) {
    auto before = std::exchange(m_lastWrite, m_archive.add(reading));
    if (before.valid() && before.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        if (const Result<> written = before.get(); !written && !std::exchange(m_hasWarned, true)) {
            Q_EMIT notKept(QString::fromStdString(written.error()));
        }
    }
}

void GatewaySource::startRound() {
    if (m_awaited > 0) {
        endRound();
    }
    m_round = wallClock();
    m_awaited = 0;
    for (Address& address : m_addresses) {
        if (!std::exchange(address.isBeingRead, true)) {
            ++m_awaited;
            deployment::fetchMetricsPage(
                m_connection.api(), address.url,
                {this, [this, &address, round = m_round](const deployment::Outcome<metrics::Page>& page) {
                     take(address, round, page);
                 }});
        }
    }
    if (m_awaited == 0) {
        endRound();
    }
}

void GatewaySource::take(Address& address, WallTime round, const deployment::Outcome<metrics::Page>& page) {
    address.isBeingRead = false;
    if (page) {
        m_fleet.take(address.name, round, std::make_shared<metrics::Page>(*page));
        checkWorkers(address, *page);
    } else {
        m_fleet.fail(address.name, page.error().message.toStdString());
    }
    if (round == m_round && --m_awaited == 0) {
        endRound();
    }
}

/// Builds between the releases have the queue's series, and the worker defect too.
void GatewaySource::checkWorkers(Address& address, const metrics::Page& page) {
    const auto& stored = m_connection.policy();
    const auto waitsBehindOneCall = [](const auto& queue) {
        return queue.second.busy.last == 1 && queue.second.waiting.last > 0;
    };
    const bool isSuspect = !page.countsRejectedRequests && stored && stored->values.queueEnabled() &&
                           stored->values.workers() > 1 && std::ranges::any_of(page.counts.queues, waitsBehindOneCall);
    address.readsBehindOneCall = isSuspect ? address.readsBehindOneCall + 1 : 0;
    if (address.readsBehindOneCall == 3) {
        m_connection.noteOneCallAtATime();
    }
}

void GatewaySource::endRound() {
    Readings& readings = m_present.readings;
    // Some can lie ahead if the clock was set back.
    std::erase_if(readings,
                  [&](const auto& each) { return each->to <= m_round - Archive::keptInFull || each->to > m_round; });
    if (auto reading = m_fleet.endRound(m_round)) {
        readings.push_back(std::make_shared<Reading>(std::move(*reading)));
        keep(readings.back());
    }
    m_present.gateways = m_fleet.gateways();
    m_present.now = m_round;
    Q_EMIT updated();
}

} // namespace spillway::monitor
