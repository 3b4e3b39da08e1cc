#include "tests/support/played_traffic.h"

#include "metrics/histogram.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QUrlQuery>

#include <fmt/format.h>

#include <cmath>

namespace spillway::test {

PlayedTraffic::PlayedTraffic(const Plan& given) : plan(given) {
    QRandomGenerator random(7);
    std::vector<double> freeAt(plan.workers);
    std::vector<double> starts;
    const auto gap = [&] { return (plan.isEven ? 1 : -std::log(1 - random.generateDouble())) / plan.rate; };
    double now = gap();
    while (now < plan.seconds) {
        if (std::cmp_greater_equal(starts.end() - std::ranges::upper_bound(starts, now), plan.capacity)) {
            requests.push_back({now, now, now, now, true});
        } else {
            double& worker = *std::ranges::min_element(freeAt);
            starts.push_back(std::max(now, worker));
            worker = starts.back() + plan.call * (plan.isEven ? 1 : 0.5 + random.generateDouble());
            requests.push_back({now, starts.back(), worker, worker + plan.body, false});
        }
        now += gap();
    }
}

std::string PlayedTraffic::metricsAt(double time) const {
    std::map<std::string, double> series;
    const auto add = [&](const std::string& name, bool counts, double amount = 1) {
        series[name] += counts ? amount : 0;
    };
    std::vector<double> firstBytes;
    std::vector<double> latencies;
    for (const Request& each : requests) {
        if (each.arrived > time) {
            break;
        }
        const bool hasEnded = each.ended <= time;
        const bool hasStarted = !each.wasShed && each.started <= time;
        add("requests_total", true);
        add("inflight_requests", !hasEnded);
        add("provider_queue_rejections_total", each.wasShed);
        add(R"(target_requests_total{provider="a",target="m",outcome="error"})", each.wasShed);
        add(R"(target_requests_total{provider="a",target="m",outcome="ok"})", hasEnded && !each.wasShed);
        add(R"(request_latency_ms_sum{model="embed"})", hasEnded, 1000 * (each.ended - each.arrived));
        add(R"(request_ttft_ms_sum{model="embed"})", hasEnded, 1000 * (each.answered - each.arrived));
        if (hasEnded) {
            latencies.push_back(1000 * (each.ended - each.arrived));
            firstBytes.push_back(1000 * (each.answered - each.arrived));
        }
        if (plan.release == engine::Release::Documented) {
            add(R"(provider_queue_depth{provider="a"})", each.started > time);
            add(R"(provider_inflight{provider="a"})", hasStarted && each.answered > time);
            add(R"(provider_queue_wait_ms_bucket{provider="a",le="+Inf"})", hasStarted);
            add(R"(provider_queue_wait_ms_sum{provider="a"})", hasStarted, 1000 * (each.started - each.arrived));
        }
    }
    std::string page = "rolter_requests_total 0\n";
    for (const auto& [name, value] : series) {
        page += fmt::format("rolter_{} {}\n", name, value);
    }
    for (auto [name, times] : {std::pair{"ttft", &firstBytes}, {"latency", &latencies}}) {
        constexpr auto bucket = "rolter_request_{}_ms_bucket{{model=\"embed\",le=\"{}\"}} {}\n";
        std::ranges::sort(*times);
        for (const double bound : metrics::Histogram::boundsMs) {
            page += fmt::format(bucket, name, bound, std::ranges::upper_bound(*times, bound) - times->begin());
        }
        page += fmt::format(bucket, name, "+Inf", times->size());
    }
    return page;
}

void PlayedTraffic::serveLog(FakeRolter& server, size_t stride) const {
    const bool isOld = plan.release == engine::Release::V010;
    const QDateTime start = QDateTime::currentDateTimeUtc().addSecs(-std::lround(plan.seconds) - 60);
    server.policy["queue_capacity"] = static_cast<int>(plan.capacity);
    std::vector<QJsonObject> rows;
    for (size_t index = 0; index < requests.size(); index += stride) {
        const Request& each = requests[index];
        const QDateTime stamp = start.addMSecs(std::lround(1000 * (isOld ? std::ceil(each.ended) : each.arrived)));
        const int shedStatus = isOld ? 502 : 429;
        rows.push_back({{"ts", stamp.toString(isOld ? "yyyy-MM-dd hh:mm:ss.zzz" : "yyyy-MM-ddThh:mm:ss.zzzZ")},
                        {"model", "embed"},
                        {"provider", "a"},
                        {"status", each.wasShed ? shedStatus : 200},
                        {"error", each.wasShed ? "provider queue full" : ""},
                        {"latency_ms", QString::number(std::lround(1000 * (each.ended - each.arrived)))},
                        {"ttft_ms", std::round(1000 * (each.answered - each.arrived))},
                        {"virtual_key_id", "secret-key"},
                        {"request_payload", "secret-prompt"}});
    }
    std::ranges::stable_sort(rows, std::greater(), [](const QJsonObject& row) { return row["ts"].toString(); });
    server.on("GET /api/v1/analytics/invocations", [rows, isOld](const FakeRolter::Request& request) {
        const QUrlQuery query{QUrl(request.target)};
        const QString cursor = query.queryItemValue("cursor", QUrl::FullyDecoded);
        const size_t first = isOld ? query.queryItemValue("offset").toUInt() : cursor.section("+&", 1).toUInt();
        const size_t end = std::min<size_t>(first + query.queryItemValue("limit").toUInt(), rows.size());
        QJsonArray data;
        for (size_t index = first; index < end; ++index) {
            data << rows[index];
        }
        QJsonObject page{{"data", data}};
        if (!isOld) {
            page["next_cursor"] = end < rows.size() ? QJsonValue(QString("after+&%1").arg(end)) : QJsonValue();
        }
        return FakeRolter::Response::json(page);
    });
    if (!isOld) {
        server.on("GET /api/v1/version", FakeRolter::Response::json({{"current", "0.1.0"}}));
    }
}

} // namespace spillway::test
