#include "twin/sources/traffic_log.h"

#include "deployment/client/background.h"
#include "deployment/client/wording.h"
#include "scenario/traces/timestamp.h"
#include "scenario/traces/traffic_trace.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using namespace deployment;
using monitor::WallTime;

/// The most that Rolter gives.
constexpr size_t logPageRows = 200;

struct LogPage {
    /// Each has its stamp for its arrival, and a weight of 0 unless it tells its own.
    std::vector<LoggedTry> requests;
    /// Of all its rows, kept or not.
    size_t rows = 0;
    WallTime newest = WallTime::min();
    WallTime oldest = WallTime::max();
    size_t digest = 0;
    /// Nothing from a release that pages by offset; empty on the last page.
    std::optional<QString> cursor;
};

/// ClickHouse sends large integers as text.
std::optional<double> numberIn(const JsonView& value) {
    if (value.isBoolean()) {
        return value.boolean() ? 1 : 0;
    }
    bool isSpelt = false;
    const double spelt = value.text().toDouble(&isSpelt);
    return isSpelt ? spelt : value.number();
}

double loggedNumber(const JsonView& value, double most) {
    const double number = numberIn(value).value_or(0);
    return std::isfinite(number) ? std::clamp(number, 0.0, most) : 0;
}

/// Nothing for a request that was not meant for a provider.
std::optional<LoggedTry::Ending> endingOf(const JsonView& row) {
    constexpr int callerLeft = 499;
    const auto status = static_cast<int>(loggedNumber(row["status"], 999));
    if (loggedNumber(row["cache_hit"], 1) > 0 || !row["lifecycle_operation"].text().isEmpty()) {
        return std::nullopt;
    }
    if (status / 100 == 2) {
        return LoggedTry::Ending::Succeeded;
    }
    if (row["error"].text().contains("provider queue")) {
        return LoggedTry::Ending::Shed;
    }
    if (status == callerLeft) {
        return LoggedTry::Ending::Abandoned;
    }
    if (status / 100 == 4 && row["provider"].text().isEmpty()) {
        return std::nullopt;
    }
    const bool gotNoResponse =
        status == 502 && loggedNumber(row["ttft_ms"], 1) <= 0 && loggedNumber(row["upstream_status"], 1) <= 0;
    return gotNoResponse ? LoggedTry::Ending::Unanswered : LoggedTry::Ending::Failed;
}

LoggedTry tryOf(const JsonView& row, WallTime stamp, LoggedTry::Ending ending) {
    const auto timeOf = [&](const char* field) {
        return scaled(std::chrono::milliseconds(1), loggedNumber(row[field], 86'400'000));
    };
    const auto nameOf = [&](const char* field) { return outsideText(row[field].text()).toStdString(); };
    const bool hasBody = ending == LoggedTry::Ending::Succeeded || ending == LoggedTry::Ending::Failed;
    const Duration firstByte = timeOf("ttft_ms") > Duration::zero() ? timeOf("ttft_ms") : timeOf("latency_ms");
    return {.arrived = stamp,
            .model = nameOf("model"),
            .target = {nameOf("provider"), nameOf(row["target"].text().isEmpty() ? "model" : "target")},
            .ending = ending,
            .latency = timeOf("latency_ms"),
            .firstByte = hasBody ? std::optional(std::min(firstByte, timeOf("latency_ms"))) : std::nullopt,
            .streams = numberIn(row["stream"]).value_or(1) > 0,
            .attempts = numberIn(row["attempts"])
                            ? std::optional(std::max(static_cast<int>(loggedNumber(row["attempts"], 100)), 1))
                            : std::nullopt,
            .weight = loggedNumber(row["sample_weight"], 10'000),
            .isThrottled = ending == LoggedTry::Ending::Failed && loggedNumber(row["status"], 999) == 429};
}

/// A batch's rows ended at different times in the second before it. With its one stamp they would look like a burst.
void backdate(std::vector<LoggedTry>& rows) {
    constexpr std::chrono::milliseconds batchPeriod{1000};
    std::map<WallTime, int64_t> batches;
    std::ranges::for_each(rows, [&](const LoggedTry& row) { ++batches[row.arrived]; });
    engine::Random random(1);
    for (LoggedTry& row : rows) {
        // Evenly spread, they would look calmer than they were.
        const double before = batches[row.arrived] > 1 ? random.unit() : 0;
        row.arrived -= std::chrono::round<std::chrono::milliseconds>(scaled(batchPeriod, before) + row.latency);
    }
}

Outcome<LogPage> parseLogPage(const QByteArray& body) {
    const JsonView answer = JsonView::parse(body);
    if (!answer["data"].isList()) {
        return failed(Error::Kind::NotRolter, Tr::tr("The server's request log cannot be read."));
    }
    LogPage page{.digest = qHash(body)};
    if (answer["next_cursor"].exists()) {
        page.cursor = answer["next_cursor"].text();
    }
    for (const JsonView& row : answer["data"].items()) {
        const std::optional<Duration> time = lab::parseTimestamp(row["ts"].text().toStdString());
        if (!time) {
            return failed(Error::Kind::NotRolter, Tr::tr("A row of the request log has no time that can be read."));
        }
        if (!numberIn(row["status"]) ||
            (endingOf(row) == LoggedTry::Ending::Succeeded && !numberIn(row["latency_ms"]))) {
            return failed(Error::Kind::NotRolter,
                          Tr::tr("A row of the request log has no status or latency that can be read."));
        }
        const WallTime stamp(std::chrono::floor<std::chrono::milliseconds>(*time));
        ++page.rows;
        page.newest = std::max(page.newest, stamp);
        page.oldest = std::min(page.oldest, stamp);
        if (const auto ending = endingOf(row)) {
            page.requests.push_back(tryOf(row, stamp, *ending));
        }
    }
    return page;
}

QString queryTime(WallTime time) {
    return QUrl::toPercentEncoding(
        QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()).toUTC().toString(Qt::ISODateWithMs));
}

class LogReader : public QObject {
public:
    LogReader(Connection& connection, QObject* owner, Reply<TrafficLog> reply, std::function<void(size_t)> progress)
        : QObject(owner), m_connection(connection), m_reply(std::move(reply)), m_progress(std::move(progress)) {
        connect(&connection, &QObject::destroyed, this, [this] { delete this; });
    }

    void start(WallTime from, WallTime to) {
        m_log.since = from;
        m_until = to;
        read({});
    }

private:
    void read(const QString& place) {
        const Reply<LogPage> parsed{this, [this](const Outcome<LogPage>& page) {
                                        if (page) {
                                            take(*page);
                                        } else {
                                            finish(tl::unexpected(page.error()));
                                        }
                                    }};
        const QString query = QString("/analytics/invocations?limit=%1&since=").arg(logPageRows) +
                              queryTime(m_log.since) + "&until=" + queryTime(m_until);
        m_connection.api().get(query + place, parsed.after<Answer>(this, [this, parsed](const Answer& answer) {
            inBackground(this, [body = answer.body] { return parseLogPage(body); }, parsed);
        }));
    }

    void take(const LogPage& page) {
        if (std::exchange(m_lastDigest, page.digest) == page.digest) {
            finish(failed(Error::Kind::NotRolter, Tr::tr("The server sent the same page of its request log twice.")));
            return;
        }
        if (m_rows == 0) {
            m_log.isStampedWhenStored = !page.cursor;
            if (!page.cursor && page.rows > 0) {
                // Rows that are stored meanwhile would push the older ones along, to be read twice.
                m_until = page.newest + std::chrono::milliseconds(1);
            }
        }
        m_rows += page.rows;
        m_log.requests.insert(m_log.requests.end(), page.requests.begin(), page.requests.end());
        if (m_progress) {
            m_progress(m_rows);
        }
        const bool hasMore = page.cursor ? !page.cursor->isEmpty() && page.rows > 0 : page.rows >= logPageRows;
        if (hasMore && m_rows + logPageRows <= lab::maxHeldRows) {
            read(page.cursor ? "&cursor=" + QString(QUrl::toPercentEncoding(*page.cursor))
                             : QString("&offset=%1").arg(m_rows));
            return;
        }
        m_log.since = hasMore ? page.oldest : m_log.since;
        readSampling({"/analytics/sampling", "/logging-settings"});
    }

    /// The first is for any role but new, the second for superadmins. The config is the last resort.
    void readSampling(QStringList paths) {
        if (paths.isEmpty() || m_log.requests.empty()) {
            const std::optional<Topology>& topology = m_connection.fleet().topology;
            complete(topology ? topology->sampleRate : std::nullopt);
            return;
        }
        const QString path = paths.takeFirst();
        m_connection.api().call(
            {.url = m_connection.api().endpoint(path), .timeout = m_connection.timing().optional},
            {this, [this, paths](const Outcome<Answer>& answer) {
                 if (const double rate = answer ? answer->json()["sample_rate"].number().value_or(0) : 0; rate > 0) {
                     complete(rate);
                 } else {
                     readSampling(paths);
                 }
             }});
    }

    void complete(std::optional<double> sampleRate) {
        const Access::Role role = m_connection.access().role;
        m_log.knowsSampleRate = sampleRate || (!m_log.requests.empty() && m_log.requests.front().weight > 0);
        for (LoggedTry& row : m_log.requests) {
            row.weight = row.weight > 0 ? row.weight : 1 / std::clamp(sampleRate.value_or(1), 0.0001, 1.0);
        }
        if (m_log.isStampedWhenStored) {
            backdate(m_log.requests);
        }
        std::ranges::stable_sort(m_log.requests, {}, &LoggedTry::arrived);
        m_log.mayBePartial =
            !m_log.isStampedWhenStored && role != Access::Role::Superadmin && role != Access::Role::OpenMode;
        finish(std::move(m_log));
    }

    void finish(Outcome<TrafficLog> outcome) {
        if (!outcome && m_rows == 0 && (outcome.error().status == 404 || outcome.error().status == 503)) {
            outcome.error().message =
                Tr::tr("This deployment serves no request log (HTTP %1).").arg(outcome.error().status);
        }
        // The reply may destroy the owner.
        const Reply<TrafficLog> reply = m_reply;
        deleteLater();
        reply(outcome);
    }

    Connection& m_connection;
    Reply<TrafficLog> m_reply;
    std::function<void(size_t)> m_progress;
    TrafficLog m_log;
    WallTime m_until;
    size_t m_rows = 0;
    std::optional<size_t> m_lastDigest;
};

} // namespace

void readTrafficLog(Connection& connection, WallTime from, WallTime to, QObject* owner, const Reply<TrafficLog>& reply,
                    const std::function<void(size_t)>& progress) {
    (new LogReader(connection, owner, reply, progress))->start(from, to);
}

} // namespace spillway::twin
