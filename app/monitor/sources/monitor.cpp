#include "monitor/sources/monitor.h"

#include "base/amounts.h"
#include "deployment/client/usage.h"
#include "deployment/client/wording.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace spillway::deployment {
namespace {

WallTime wallClock() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

} // namespace

Health healthOf(const Point& point) {
    const auto rate = [&](Figure figure) { return point[figure].value_or(0); };
    const double failures = std::max(rate(Figure::ProviderErrors), rate(Figure::NoResponse)) + rate(Figure::NoTarget);
    if (failures > 0.01 * rate(Figure::Requests)) {
        return Health::Failing;
    }
    if (rate(Figure::Rejections) + rate(Figure::QueueTimeouts) > 0) {
        return Health::Shedding;
    }
    // These may be callers' own mistakes, or every request of a small route.
    if (failures > 0) {
        return Health::SomeErrors;
    }
    if (point.partial || !point[Figure::Requests] || !point[Figure::ProviderErrors] || !point[Figure::NoTarget]) {
        return Health::Unknown;
    }
    if (rate(Figure::Succeeded) > 0) {
        return Health::Healthy;
    }
    // Requests that are open while none has succeeded may be slow or may be stuck.
    return rate(Figure::Requests) + rate(Figure::InFlight) > 0 ? Health::Unknown : Health::Idle;
}

QString label(Health health) {
    switch (health) {
    case Health::Idle:
        return Tr::tr("Idle");
    case Health::Healthy:
        return Tr::tr("Healthy");
    case Health::SomeErrors:
        return Tr::tr("Some errors");
    case Health::Shedding:
        return Tr::tr("Shedding");
    case Health::Failing:
        return Tr::tr("Failing");
    case Health::Unknown:
        break;
    }
    return Tr::tr("Not known");
}

QString label(Figure figure) {
    switch (figure) {
    case Figure::Requests:
        return Tr::tr("Requests");
    case Figure::Succeeded:
        return Tr::tr("Succeeded");
    case Figure::Retries:
        return Tr::tr("Retries");
    case Figure::Rejections:
        return Tr::tr("Shed: queue full");
    case Figure::QueueTimeouts:
        return Tr::tr("Shed: wait timed out");
    case Figure::ProviderErrors:
        return Tr::tr("Provider failed");
    case Figure::NoResponse:
        return Tr::tr("Provider timed out or unreachable");
    case Figure::NoTarget:
        return Tr::tr("No target left (derived)");
    case Figure::InFlight:
        return Tr::tr("Open requests");
    case Figure::QueueDepth:
        return Tr::tr("Queue depth");
    case Figure::BusyWorkers:
        return Tr::tr("Busy workers");
    case Figure::ConfigVersion:
        return Tr::tr("Config version");
    case Figure::LatencyP50:
        return Tr::tr("p50 latency");
    case Figure::LatencyP95:
        return Tr::tr("p95 latency");
    case Figure::LatencyP99:
        break;
    }
    return Tr::tr("p99 latency");
}

QString describe(Figure figure, const std::optional<double>& value) {
    const QLocale locale;
    if (!value) {
        return Tr::tr("no data");
    }
    if (figure < Figure::InFlight) {
        // A rare failure must not round to zero.
        if (*value > 0 && *value < 0.01) {
            return Tr::tr("< %1/s").arg(locale.toString(0.01));
        }
        return Tr::tr("%1/s").arg(*value < 1 ? QString::fromStdString(localDecimal(*value, 2))
                                             : locale.toString(*value, 'f', *value < 100 ? 1 : 0));
    }
    if (figure < Figure::LatencyP50) {
        return locale.toString(*value, 'f', 0);
    }
    if (std::isinf(*value)) {
        return Tr::tr("over %1 s").arg(latencyBounds.back() / 1000);
    }
    return *value < 1000 ? Tr::tr("%1 ms").arg(locale.toString(*value, 'f', *value < 10 ? 1 : 0))
                         : Tr::tr("%1 s").arg(locale.toString(*value / 1000, 'f', 1));
}

Monitor::Monitor(Connection& connection, std::chrono::milliseconds interval, QObject* parent)
    : QObject(parent), m_connection(connection), m_interval(interval), m_now(wallClock()) {
    const bool relayed = connection.deployment().gateways.isEmpty();
    for (const QUrl& url : metricsPages(connection.api())) {
        const QString address = url.authority() + (url.path() == "/metrics" ? QString() : url.path()) +
                                (url.hasQuery() ? '?' + url.query() : QString());
        m_gateways.push_back({.url = url, .name = relayed ? tr("Relayed gateway") : address, .track = Track(interval)});
    }
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Monitor::readAll);
    m_timer.start(interval);
    connection.withToken([self = QPointer(this)] {
        if (self) {
            self->readAll();
        }
    });
}

void Monitor::readAll() {
    if (m_awaited > 0) {
        endRound();
    }
    m_round = wallClock();
    m_awaited = 0;
    for (Gateway& gateway : m_gateways) {
        if (!std::exchange(gateway.reading, true)) {
            ++m_awaited;
            fetchMetricsPage(m_connection.api(), gateway.url,
                             {this, [this, &gateway, round = m_round](const Outcome<MetricsPage>& page) {
                                  take(gateway, round, page);
                              }});
        }
    }
    if (m_awaited == 0) {
        endRound();
    }
}

void Monitor::take(Gateway& gateway, WallTime round, const Outcome<MetricsPage>& page) {
    gateway.reading = false;
    gateway.error = page ? std::nullopt : std::optional(page.error());
    if (page) {
        const WallTime now = wallClock();
        const auto& stored = m_connection.policy();
        if (const auto& before = gateway.track.latest(); before && before->requests <= page->requests) {
            recordUsage(gateway.usage, *before->usage, *page->usage, gateway.track.latestTime(), now,
                        stored ? stored->values : policy::Policy());
        }
        gateway.track.add(now, *page);
        const bool suspect = page->waitsBehindOneCall && !page->countsRejectedRequests && stored &&
                             stored->values.queueEnabled() && stored->values.workers() > 1;
        gateway.readsBehindOneCall = suspect ? gateway.readsBehindOneCall + 1 : 0;
        if (gateway.readsBehindOneCall == 3) {
            m_connection.noteOneCallAtATime();
        }
    }
    if (round == m_round && --m_awaited == 0) {
        endRound();
    }
}

void Monitor::endRound() {
    m_now = m_round;
    Q_EMIT updated();
}

std::vector<Point> Monitor::chart(std::optional<size_t> gateway, WallTime from, WallTime to, size_t count) const {
    std::vector<const Track*> tracks;
    for (size_t index = 0; index < m_gateways.size(); ++index) {
        if (gateway.value_or(index) == index) {
            tracks.push_back(&m_gateways[index].track);
        }
    }
    return Track::chart(tracks, from, to, count);
}

Point Monitor::current(std::optional<size_t> gateway) const {
    constexpr int readsAveraged = 3;
    Point point = chart(gateway, m_now - readsAveraged * m_interval, m_now, 1).front();
    // Every read of a round ends after the round began, so this instant lies in each gateway's latest sample.
    const Point last = chart(gateway, m_now - std::chrono::milliseconds(1), m_now, 1).front();
    if (!last[Figure::Requests]) {
        point.figures = {};
    }
    std::copy_n(last.figures.begin() + rateCount, levelCount + 1, point.figures.begin() + rateCount);
    point.partial = last.partial;
    return point;
}

QStringList Monitor::blindSpots() const {
    const auto any = [&](auto holds) {
        return std::ranges::any_of(
            m_gateways, [&](const Gateway& each) { return each.track.latest() && holds(*each.track.latest()); });
    };
    QStringList spots;
    if (const int live = m_connection.fleet().liveGateways(); std::cmp_greater(live, m_gateways.size())) {
        spots << tr("Only %Ln of %L1 live gateways are read. Rolter does not list their addresses, so add them to this "
                    "deployment.",
                    nullptr, static_cast<int>(m_gateways.size()))
                     .arg(live);
    }
    if (any([](const MetricsPage& page) { return !page.busyWorkers; })) {
        spots
            << tr("Rolter 0.1.0 reports neither queue depth nor busy workers. Open requests include the queued ones.")
            << tr("Rolter 0.1.0 counts “no target selected” nowhere, and its retries include some that never happen.");
    }
    if (any([](const MetricsPage& page) { return page.busyWorkers.has_value(); })) {
        spots << tr("“Provider failed” counts attempts, so it includes failures that a retry made good.");
    }
    spots << tr("“No target left” is the requests that arrived and ended in no counter. Malformed requests, unknown "
                "models and calls to fake-llm are among them.")
          << tr("No metric counts by HTTP status: a provider's 4xx is a failure here, and a timeout looks like a "
                "failed connection.")
          << tr("Latency includes sheds, which pull it down, and cannot be read beyond 10 s.");
    return spots;
}

} // namespace spillway::deployment
