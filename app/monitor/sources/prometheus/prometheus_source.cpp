#include "monitor/sources/prometheus/prometheus_source.h"

#include "base/amounts.h"
#include "deployment/client/metrics_page.h"
#include "deployment/client/wording.h"
#include "monitor/sources/prometheus/overview.h"

#include <algorithm>

namespace spillway::monitor {

using deployment::Error;
using deployment::Outcome;
using deployment::Reply;
using prometheus::Census;
using prometheus::Replay;
using namespace std::chrono_literals;

namespace {

/// How long samples may take to reach a remote store.
constexpr auto deliveryTime = 30s;
/// Slices of raw samples: as many as a chart may cost, and as any one read may.
constexpr int64_t slicesForAChart = 3;
constexpr int64_t mostSlices = 100;

/// Fit to be shown, and marked if the answers that they come from were not whole.
Readings presentable(Readings readings, bool isPartial) {
    for (auto& reading : readings) {
        Reading copy = *reading;
        copy.counts = deployment::withOutsideNames({.counts = std::move(copy.counts)}).counts;
        copy.partial = copy.partial || isPartial;
        reading = std::make_shared<Reading>(std::move(copy));
    }
    return readings;
}

std::vector<Gateway> presentable(std::vector<Gateway> gateways) {
    for (Gateway& gateway : gateways) {
        gateway.name = deployment::outsideText(QString::fromStdString(gateway.name)).toStdString();
        if (gateway.page) {
            gateway.page = std::make_shared<metrics::Page>(deployment::withOutsideNames(*gateway.page));
        }
        if (gateway.latest) {
            gateway.latest = presentable(Readings{gateway.latest}, false).front();
        }
    }
    return gateways;
}

} // namespace

PrometheusSource::PrometheusSource(deployment::Connection& connection, const SourceOptions& options)
    : m_client(connection.deployment(), connection.secrets(), connection.givenPrometheusSecret()),
      m_interval(options.interval), m_present{.now = wallClock(), .period = options.interval} {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &PrometheusSource::poll);
    m_timer.start(0);
}

QString PrometheusSource::title() const {
    return tr("From Prometheus");
}

void PrometheusSource::poll() {
    m_client.findGateways(
        {this, [this](const Outcome<Census>& census) { census ? catchUp(*census) : giveUpRound(census.error()); }});
}

void PrometheusSource::catchUp(const Census& census) {
    const auto period = Replay::periodOf(census);
    // The longest look of a diagnosis and, if the samples are few enough, a calm time before it to compare with.
    const auto needed = 5min + 2 * period;
    WallTime from =
        census.at -
        std::max(needed, std::min<std::chrono::milliseconds>(slicesForAChart * longestSlice(census), 30min));
    const bool goesOn = m_replay && m_replay->lastRound() > from && m_replay->lastRound() < census.at + period;
    from = goesOn ? m_replay->lastRound() : from;
    Played start{.replay = goesOn && m_replay->period() == period ? *m_replay : Replay(census, from)};
    play(census, from - 2 * period, std::move(start), {this, [this, census](const Outcome<Played>& played) {
                                                           played ? adopt(census, *played)
                                                                  : giveUpRound(played.error());
                                                       }});
}

void PrometheusSource::adopt(const Census& census, const Played& played) {
    m_replay = played.replay;
    const WallTime round = m_replay->lastRound();
    const auto period = m_replay->period();
    if (census.at - round > 3 * period + deliveryTime) {
        giveUpRound({Error::Kind::Missing,
                     tr("Prometheus at %1 has no current samples of the gateways.").arg(m_client.host())});
        return;
    }
    Readings& readings = m_present.readings;
    const WallTime replaced = played.readings.empty() ? round : played.readings.front()->from;
    std::erase_if(readings, [&](const auto& each) { return each->to <= round - 1h || each->to > replaced; });
    readings.insert(readings.end(), played.readings.begin(), played.readings.end());
    m_present.gateways = played.gateways;
    m_present.now = round;
    m_present.period = period;
    m_present.error.reset();
    if (const auto& warning = played.warning ? played.warning : census.warning) {
        m_present.error = tr("Prometheus gave only part of an answer, so gateways may be missing. %1")
                              .arg(deployment::outsideText(QString::fromStdString(*warning)))
                              .trimmed()
                              .toStdString();
    }
    m_timer.start(std::max(m_interval, period / 3));
    Q_EMIT updated();
}

void PrometheusSource::giveUpRound(const Error& error) {
    m_present.gateways.clear();
    m_present.now = wallClock();
    m_present.error = error.message.toStdString();
    // Repeating credentials that were turned down could lock the account, and each try can open the keychain's prompt.
    const bool needsUser = error.kind == Error::Kind::SignInNeeded || error.kind == Error::Kind::Keychain;
    m_timer.start(needsUser ? 10min : m_interval);
    Q_EMIT updated();
}

void PrometheusSource::play(const Census& census, WallTime from, Played played, const Reply<Played>& reply) {
    const WallTime to = std::min(from + longestSlice(census), census.at);
    const auto digest = [census, before = std::move(played)](const std::vector<prometheus::Answer>& answers) {
        Played after = before;
        const auto warning = prometheus::warningAmong(answers);
        const Readings fresh = presentable(after.replay.take(scrapesIn(census, answers)), warning.has_value());
        after.readings.insert(after.readings.end(), fresh.begin(), fresh.end());
        after.gateways = presentable(after.replay.gateways());
        after.warning = warning;
        return after;
    };
    const auto next = [this, census, to, reply](const Played& after) {
        to < census.at ? play(census, to, after, reply) : reply(after);
    };
    m_client.ask(scrapeQueries(census, std::min(from, to - 1s), to), digest, reply.after<Played>(this, next));
}

void PrometheusSource::read(WallTime from, WallTime to, std::chrono::milliseconds resolution,
                            const Reply<Readings>& reply) {
    const Readings& recent = m_present.readings;
    to = std::min(to, std::max(wallClock(), m_present.now));
    if (to <= from || (!recent.empty() && recent.front()->from <= from)) {
        deployment::inBackground(
            this, [=] { return coarsened(within(recent, from, to), std::max(resolution, 1ms)); }, reply);
        return;
    }
    const auto choose = [this, from, resolution, reply](const std::optional<Census>& census) {
        if (!census) {
            reply(Readings());
        } else if (resolution == 0ms || (resolution < 4 * Replay::periodOf(*census) &&
                                         census->at - from <= slicesForAChart * longestSlice(*census))) {
            readScrapes(*census, from, resolution, reply);
        } else {
            readOverview(*census, from, resolution, reply);
        }
    };
    m_client.takeCensus(to, to - from, reply.after<std::optional<Census>>(this, choose));
}

void PrometheusSource::readScrapes(const Census& census, WallTime from, std::chrono::milliseconds resolution,
                                   const Reply<Readings>& reply) {
    if (const auto longest = mostSlices * longestSlice(census); census.at - from > longest) {
        reply.fail(
            {Error::Kind::BadSettings, tr("That range has too many samples to read one by one. Choose one of up to %1.")
                                           .arg(QString::fromStdString(localSpan(longest)))});
        return;
    }
    const auto period = Replay::periodOf(census);
    const auto finish = [this, from, resolution, reply](const Played& played) {
        const auto work = [=, all = played.readings] {
            return coarsened(within(all, from), std::max(resolution, 1ms));
        };
        deployment::inBackground(this, work, reply);
    };
    play(census, from - 3 * period, {.replay = Replay(census, from - period + 1ms)}, reply.after<Played>(this, finish));
}

void PrometheusSource::readOverview(const Census& census, WallTime from, std::chrono::milliseconds resolution,
                                    const Reply<Readings>& reply) {
    // A scrape that arrived between two queries would be counted by only one of them.
    const WallTime settled = std::min(census.at, wallClock() - Replay::periodOf(census) - deliveryTime);
    const auto steps = prometheus::Steps::over(census, from, settled, resolution);
    const ReadingsView later = within(m_present.readings, steps.last, std::max(census.at, steps.last));
    const auto digest = [steps, rest = Readings(later.begin(), later.end())](const auto& answers) {
        Readings readings = presentable(overviewIn(steps, answers), prometheus::warningAmong(answers).has_value());
        // The first of the rest began before the last step ended.
        if (rest.size() > 1) {
            readings.push_back(std::make_shared<Reading>(joined(ReadingsView(rest).subspan(1))));
        }
        return readings;
    };
    m_client.ask(overviewQueries(census, steps), digest, reply);
}

} // namespace spillway::monitor
