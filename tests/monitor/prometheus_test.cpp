#include "lab/simulator/simulator.h"
#include "metrics/page_writer.h"
#include "monitor/sources/monitor.h"
#include "tests/lab/scenarios.h"
#include "tests/monitor/real_prometheus.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QSignalSpy>

#include <fmt/format.h>

namespace spillway::test {
namespace {

using namespace std::chrono_literals;

/// With sums in whole milliseconds, which any store keeps exactly.
std::string pageOf(metrics::Counts counts) {
    for (auto& [model, route] : counts.routes) {
        route.latency.sumMs = std::round(route.latency.sumMs);
        route.firstByte.sumMs = std::round(route.firstByte.sumMs);
    }
    for (auto& [provider, queue] : counts.queues) {
        queue.waits.sumMs = std::round(queue.waits.sumMs);
    }
    metrics::PageWriter page;
    page.add(counts);
    return page.text();
}

/// A gateway that serves 30 requests between two scrapes.
struct Pod {
    metrics::Counts counts;

    void serve(const std::string& model, int succeeding, int failing = 0) {
        metrics::TargetCounts& target = counts.targets[{model + "-provider", model}];
        target.ok += succeeding;
        target.errors += failing;
        counts.requests += succeeding + failing;
        for (int index = 0; index < succeeding + failing; ++index) {
            counts.routes[model].latency.add(index == 0 ? 1ms : 300ms);
        }
    }
};

constexpr std::string_view incidentScenario = R"(
duration: 11m
gateways: 2
traffic:
  - {{model: classify, rate: 4, caller: {{retries: 0, timeout: 10s}}}}
  - {{model: embed, rate: 4, caller: {{retries: 0}}}}
routes: {{classify: [local], embed: [vectors]}}
providers: {{local: {{headers_after: 80ms, faults: [{}]}}, vectors: {{headers_after: 30ms}}}})";

struct Incident {
    const char* name;
    engine::Release release;
    std::chrono::seconds interval;
    const char* fault;
    monitor::State state;
};

const std::array incidents{
    Incident{"calm", engine::Release::Documented, 60s, "", monitor::State::Healthy},
    Incident{"errors", engine::Release::V010, 1s, "{from: 5m, status: 503}", monitor::State::Failing},
    Incident{"hang", engine::Release::Documented, 15s, "{from: 5m, effect: hang}", monitor::State::Failing}};

} // namespace

class PrometheusTest : public QObject {
    Q_OBJECT

    using WallTime = monitor::WallTime;

    struct Watched {
        Watched(const QUrl& url, const QString& selector)
            : client({.url = rolter.url(), .prometheus = {.url = url, .selector = selector}}, rolter.token),
              watcher(client.connection, monitor::openSource(client.connection, {.interval = 200ms})) {
            QSignalSpy(&watcher, &monitor::Monitor::updated).wait(60'000);
        }

        deployment::Outcome<monitor::Readings> read(WallTime from, WallTime to, std::chrono::milliseconds resolution) {
            return deployment::await<monitor::Readings>(
                [&](const auto& reply) { watcher.source().read(from, to, resolution, reply); });
        }

        [[nodiscard]] std::string said() const {
            std::string text = watcher.diagnosis().summary;
            std::ranges::for_each(watcher.diagnosis().causes, [&](const auto& cause) { text += ' ' + cause.text; });
            return text;
        }

        FakeRolter rolter;
        ApiClient client;
        monitor::Monitor watcher;
    };

    static std::string target(std::string_view job, std::string_view instance) {
        return fmt::format(R"(job="{}",instance="{}")", job, instance);
    }

    /// It runs on into the future, so that there are current samples for as long as the suite lasts.
    void recordIncident(const Incident& incident) {
        const lab::Scenario scenario = scenarioOf(fmt::format(incidentScenario, incident.fault));
        const auto scrape = [&](Duration after, size_t gateway, const metrics::Counts& counts) {
            const WallTime time = m_start - 7min + std::chrono::floor<std::chrono::milliseconds>(after);
            const std::string name = fmt::format("gw-{}", gateway);
            m_prometheus.record(time, target(incident.name, name), m_pages[incident.name][time][name] = pageOf(counts));
        };
        QVERIFY(lab::simulate(scenario, {}, incident.release, 1, lab::Recorder::Detail::Figures, {},
                              {incident.interval, scrape}));
    }

    /// "a" is scraped by two jobs throughout, "b" until a minute ago, and "c" is down since then. "d" is never up.
    void recordFleet() {
        Pod pod;
        for (WallTime time = m_start - 3min; time < m_start + 4min; time += 10s) {
            pod.serve("chat", 30);
            const std::string page = pageOf(pod.counts);
            const auto jitter = (time - m_start) / 10s % 2 * 40ms;
            m_prometheus.record(time + jitter, target("pods", "a") + R"(,fleet="gone")", page);
            m_prometheus.record(time + 4s, target("services", "a") + R"(,fleet="gone")", page);
            if (time < m_start - 1min) {
                m_prometheus.record(time - jitter, target("pods", "b") + R"(,fleet="gone")", page);
            }
            m_prometheus.record(time, target("down", "[::1]:4000"), page);
            m_prometheus.record(time + 7s, target("down", "c"), time < m_start - 1min ? page : "");
            m_prometheus.record(time + 3s, target("down", "d"), "");
            m_prometheus.record(time, target("shared", "a"), page);
            m_prometheus.record(time, target("shared", "database"), "queries 1");
            m_prometheus.record(time, target("shared", "cache"), "");
        }
    }

    /// Four hours, a day ago, with all that makes increase() invent lost requests. Only 200 are lost, in one minute.
    void recordChurn() {
        std::map<std::string, Pod> pods;
        pods["restarts"].serve("old", 0, 5000);
        pods["found-late"].serve("old", 50'000, 5000);
        for (int scrape = 0; scrape <= 240; ++scrape) {
            const WallTime time = m_start - 24h + scrape * 1min;
            pods["restarts"] = scrape == 95 ? Pod() : pods["restarts"];
            std::vector<std::string> running{"lasts", "restarts", fmt::format("rolls-{}", (scrape + 13) / 47)};
            if (scrape > 150) {
                running.emplace_back("found-late");
            }
            for (const std::string& name : running) {
                Pod& pod = pods[name];
                pod.serve(scrape > 123 ? "new" : "chat", 30, name == "lasts" && scrape == 200 ? 200 : 0);
                // As Prometheus 3 spells a bound, and as it renames a label that the target has too.
                const std::string page = QString::fromStdString(pageOf(pod.counts))
                                             .replace(R"(le="1")", R"(le="1.0")")
                                             .replace("{provider=", "{exported_provider=")
                                             .toStdString();
                for (const int replica : {0, 1}) {
                    if (replica == 0 || scrape < 60 || scrape > 75) {
                        m_prometheus.record(
                            time - replica * 20s - 5s,
                            target("churn", name) + fmt::format(R"(,provider="aws",replica="{}")", replica), page);
                    }
                }
            }
        }
    }

    RealPrometheus m_prometheus;
    WallTime m_start = std::chrono::floor<std::chrono::seconds>(monitor::wallClock());
    /// By job, time and gateway.
    std::map<std::string, std::map<WallTime, std::map<std::string, std::string>>> m_pages;

private Q_SLOTS:
    void initTestCase() {
        if (!RealPrometheus::isInstalled()) {
            QVERIFY2(qEnvironmentVariableIsEmpty("SPILLWAY_NEEDS_PROMETHEUS"), "Install the package prometheus.");
            QSKIP("Prometheus is not installed.");
        }
        std::ranges::for_each(incidents, [this](const Incident& incident) { recordIncident(incident); });
        recordFleet();
        recordChurn();
        QVERIFY2(m_prometheus.start(), m_prometheus.log.constData());
    }

    void theVerdictIsThatOfDirectReading() {
        for (const Incident& incident : incidents) {
            const Watched watched(m_prometheus.url, QString(R"(job="%1")").arg(incident.name));
            const monitor::Status& status = *watched.watcher.status();
            QVERIFY2(status.diagnosis.state == incident.state, watched.said().c_str());
            QVERIFY(status.present.period == std::max(incident.interval, 5s));

            monitor::FleetReader fleet(status.present.period);
            monitor::Readings direct;
            for (const auto& [time, pages] : m_pages[incident.name]) {
                if (time <= status.present.now && (status.present.now - time) % status.present.period == 0ms) {
                    for (const auto& [name, page] : pages) {
                        fleet.take(name, time, std::make_shared<metrics::Page>(metrics::readPage(page).value()));
                    }
                    if (const auto reading = fleet.endRound(time)) {
                        direct.push_back(std::make_shared<monitor::Reading>(*reading));
                    }
                }
            }
            QCOMPARE(status.present.readings.size(), direct.size());
            for (size_t index = 0; index < direct.size(); ++index) {
                QVERIFY2(*status.present.readings[index] == *direct[index], incident.name);
            }
            const auto expected =
                diagnose(direct, fleet.gateways(), status.setup, status.present.now, status.present.period);
            QCOMPARE(status.diagnosis.summary, expected.summary);
            QVERIFY(status.diagnosis.since == expected.since);
        }
    }

    void laterRoundsFollowWithoutASeam() {
        const Watched watched(m_prometheus.url, "{job=\"errors\"}");
        const monitor::Present& present = watched.watcher.source().present();
        const monitor::Present first = present;
        QTRY_VERIFY_WITH_TIMEOUT(present.now > first.now, 30'000);
        QVERIFY(present.readings.size() > first.readings.size());
        const monitor::Reading all = joined(present.readings);
        QVERIFY(!all.partial && all.unread == 0s && all.to == present.now);
        const auto arrivedBy = [this](WallTime time) {
            double requests = 0;
            for (const auto& [name, page] : m_pages["errors"].at(time)) {
                requests += metrics::readPage(page)->counts.requests;
            }
            return requests;
        };
        QCOMPARE(all.counts.requests, arrivedBy(all.to) - arrivedBy(all.from));
    }

    void aPodThatHasGoneIsNotMissedAndNoneCountsTwice() {
        const Watched watched(m_prometheus.url, R"(fleet="gone")");
        const monitor::Present& present = watched.watcher.status()->present;
        QVERIFY2(watched.watcher.diagnosis().state == monitor::State::Healthy, watched.said().c_str());
        QCOMPARE(present.gateways.size(), 1U);
        QCOMPARE(present.readings.back()->counts.requests, 30);
        QCOMPARE(present.readings[3]->counts.requests, 60);
        QCOMPARE(monitor::Ledger::of(joined(present.readings).counts).lost(), 0);
    }

    void aPodThatIsDownIsNamedAndOtherProgramsAreNot() {
        const Watched down(m_prometheus.url, R"(job="down")");
        QVERIFY2(down.watcher.diagnosis().state == monitor::State::Degraded, down.said().c_str());
        VERIFY_CONTAINS(down.said(), "Gateway c cannot be read");
        VERIFY_CONTAINS(down.said(), "Gateway d cannot be read");
        QCOMPARE(down.watcher.status()->present.readings.back()->counts.requests, 30);
        const Watched shared(m_prometheus.url, R"(job="shared")");
        QVERIFY2(shared.watcher.diagnosis().state == monitor::State::Healthy, shared.said().c_str());
    }

    void aLongRangeInventsNoLoss_data() {
        QTest::addColumn<int>("minutes");
        QTest::newRow("each scrape") << 0;
        for (const int minutes : {4, 10, 30}) {
            QTest::addRow("%d minutes", minutes) << minutes;
        }
    }

    void aLongRangeInventsNoLoss() {
        QFETCH(int, minutes);
        Watched watched(m_prometheus.url, R"(job="churn")");
        const auto readings = watched.read(m_start - 24h, m_start - 20h, minutes * 1min);
        VERIFY_OK(readings);
        QVERIFY(std::abs(std::ssize(*readings) - 240 / std::max(minutes, 1)) <= 1);
        int losing = 0;
        for (const auto& reading : *readings) {
            const auto ledger = monitor::Ledger::of(reading->counts);
            QCOMPARE(ledger.arrived, ledger.succeeded + ledger.failed);
            losing += ledger.lost() > 0 ? 1 : 0;
        }
        QCOMPARE(losing, 1);
        const monitor::Reading all = joined(*readings);
        QCOMPARE(monitor::Ledger::of(all.counts).failed, 200);
        QCOMPARE(all.counts.targets.at({"new-provider", "new"}).errors, 200);
        QCOMPARE(all.restarts, 1);
        QCOMPARE(all.gateways, 4);
        QCOMPARE(all.counts.times().latency.counts.front() * 30, all.counts.requests - 200);
        // A step that holds a gateway's restart, or its first scrape, may lack that gateway.
        const double served = 30 * (3 * 240 + 90) + 200;
        QVERIFY2(all.counts.requests <= served && all.counts.requests >= served - 30 * (8 + 2 * minutes),
                 qPrintable(QString::number(all.counts.requests)));
    }

    void anOverviewAgreesWithTheScrapesOnOpenRequestsAndQueues() {
        Watched watched(m_prometheus.url, R"(job="hang")");
        const auto overview = watched.read(m_start - 1h, m_start - 1min, 1min);
        VERIFY_OK(overview);
        const monitor::Reading& last = *overview->back();
        const auto scrapes = watched.read(last.from, last.to, 0s);
        VERIFY_OK(scrapes);
        const metrics::Counts exact = joined(*scrapes).counts;
        QVERIFY(exact.open.rise > 10 && last.counts.showsQueues && !last.counts.hidesQueues);
        QCOMPARE(monitor::Ledger::of(last.counts).lost(), monitor::Ledger::of(exact).lost());
        QCOMPARE(last.counts.open.rise, exact.open.rise);
        QCOMPARE(last.counts.queues.at("local").waiting.last, exact.queues.at("local").waiting.last);
        QVERIFY(std::abs(last.counts.open.seconds / exact.open.seconds - 1) < 0.25);
    }

    void aHangIsNamedThoughItsCallsTimeOutTogether() {
        Watched watched(m_prometheus.url, R"(job="hang")");
        const auto readings = watched.read(m_start - 7min, m_start, 0s);
        VERIFY_OK(readings);
        for (const auto& reading : within(*readings, m_start - 90s)) {
            const auto found = diagnose(*readings, {}, {.policy = policy::Policy(), .workers = 8}, reading->to, 15s);
            QVERIFY2(found.providers.at("local") == monitor::Condition::NotAnswering, found.causes.at(0).text.c_str());
        }
    }

    void aYearStaysWithinTheLimits() {
        Watched watched(m_prometheus.url, R"(job="errors")");
        const auto year = watched.read(m_start - 365 * 24h, m_start, 1s);
        VERIFY_OK(year);
        QVERIFY(!year->empty());
        VERIFY_ERROR(watched.read(m_start - 365 * 24h, m_start, 0s), deployment::Error::Kind::BadSettings, "too many");
        const auto before = watched.read(m_start - 48h, m_start - 47h, 1min);
        QVERIFY(before && before->empty());
    }

    void aBadSelectorOrAddressIsExplained() {
        for (const auto& [selector, words] : {std::pair{R"(job="typo")", R"(has no rolter_requests_total{job="typo"})"},
                                              {"job=~\"*\"", "refused a query"},
                                              {"job=\"calm\"} or up{job=\"x\"", "Part 1 of the selector"}}) {
            const Watched watched(m_prometheus.url, selector);
            QVERIFY(watched.watcher.diagnosis().state == monitor::State::Unknown);
            VERIFY_CONTAINS(watched.said(), words);
        }
        VERIFY_CONTAINS(Watched(m_prometheus.url.toString() + "/elsewhere", {}).said(),
                        "does not answer as Prometheus");
    }

    void statusGivesTheVerdictAtOnce() {
        const FakeRolter rolter;
        Spillwayctl shell;
        shell.environment.insert("ROLTER_ADMIN_TOKEN", rolter.token);
        const auto status = [&](const QString& job, const QStringList& more = {}) {
            return shell.run(QStringList{"status", "--url", rolter.url().toString(), "--prometheus",
                                         m_prometheus.url.toString(), "--prometheus-selector", "job='" + job + "'"} +
                             more);
        };
        VERIFY_RUN(status("calm"), 0, "Healthy: 100% of requests succeed.");
        VERIFY_RUN(status("hang"), 1, "“local” has stopped answering.");
        const Run run = status("hang", {"--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["state"], "failing");
        QCOMPARE(run.json()["causes"][0]["provider"], "local");
        QCOMPARE(run.json()["causes"][0]["route"], "classify");
        QVERIFY(std::abs(run.json()["success"].toDouble() - 0.5) < 0.2);
        const auto since = QDateTime::fromString(run.json()["since"].toString(), Qt::ISODateWithMs);
        QVERIFY(std::abs(since.toMSecsSinceEpoch() - (m_start - 2min).time_since_epoch().count()) <= 15'000);
    }
};

SPILLWAY_TEST(PrometheusTest)

} // namespace spillway::test

#include "prometheus_test.moc"
