// Reports how long Monitor takes to draw a week of 50 gateways and 100 routes once its source has answered, and the
// UI thread's longest pause meanwhile.

#include "deployment/client/background.h"
#include "tests/ui/fake_gateway.h"
#include "tests/ui/pause_meter.h"
#include "tests/ui/user.h"
#include "ui/charts/time_chart.h"
#include "ui/shell/application.h"

#include <QApplication>
#include <QElapsedTimer>

namespace {

using namespace spillway;
using namespace std::chrono_literals;

constexpr int gatewayCount = 50;

/// Makes up the readings of any range. One route fails in every tenth of them.
monitor::Readings madeUpReadings(monitor::WallTime from, monitor::WallTime to, std::chrono::milliseconds length) {
    test::FakeGateway gateway{.routes = {}};
    for (int route = 0; route < 100; ++route) {
        gateway.routes.push_back({fmt::format("model-{}", route), fmt::format("provider-{}", route % 20)});
    }
    monitor::Readings readings;
    for (monitor::WallTime start = from; start + length <= to; start += length) {
        gateway.routes[0].failing = readings.size() % 10 == 0 ? 20 : 0;
        monitor::Reading reading{.from = start, .to = start + length, .gateways = gatewayCount};
        reading.counts.addBeside(gateway.step(), gatewayCount * toSeconds(length) / 100);
        readings.push_back(std::make_shared<monitor::Reading>(std::move(reading)));
    }
    return readings;
}

class MadeUpSource : public monitor::Source {
public:
    explicit MadeUpSource(QElapsedTimer& answered) : m_answered(answered) {
        m_present.readings = madeUpReadings(m_present.now - 1h, m_present.now, m_present.period);
        const auto page = std::make_shared<metrics::Page>(metrics::Page{m_present.readings.back()->counts});
        for (int index = 0; index < gatewayCount; ++index) {
            m_present.gateways.push_back({fmt::format("gw-{}", index), page, m_present.now, m_present.readings.back()});
        }
        m_rounds.callOnTimeout([this] { Q_EMIT updated(); });
        m_rounds.start(1s);
    }

    [[nodiscard]] QString title() const override { return "Made up"; }
    [[nodiscard]] const monitor::Present& present() const override { return m_present; }
    [[nodiscard]] std::optional<std::chrono::hours> reach() const override { return std::nullopt; }
    void read(monitor::WallTime from, monitor::WallTime to, std::chrono::milliseconds resolution,
              const deployment::Reply<monitor::Readings>& reply) override {
        deployment::inBackground(
            this, [=] { return madeUpReadings(from, to, resolution); },
            reply.after<monitor::Readings>(this, [this, reply](const monitor::Readings& readings) {
                m_answered.start();
                reply(readings);
            }));
    }

private:
    QElapsedTimer& m_answered;
    monitor::Present m_present{.now = monitor::wallClock(), .period = 15s};
    QTimer m_rounds;
};

/// Unlike QTest::qWait(), this does not sleep between turns of the loop.
void turnLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    ui::prepareApplication();
    QElapsedTimer answered;
    ui::Launch launch = test::quickLaunch({});
    launch.openSource = [&](deployment::Connection&, const monitor::SourceOptions&) {
        return std::make_unique<MadeUpSource>(answered);
    };
    const test::User user(launch);
    user.window().resize(1360, 860);
    user.click("Monitor");
    user.sees("of requests succeed");
    auto* chart = user.control<ui::TimeChart>("Success");
    turnLoop(2000);

    const test::PauseMeter meter;
    user.pick("Time range", "Last 7 days");
    const auto isDrawn = [chart] {
        const auto& points = chart->data().series.at(0).points;
        return !points.empty() && points.back().x() - points.front().x() > toSeconds(6 * 24h);
    };
    for (const QDeadlineTimer deadline(60s); !isDrawn(); turnLoop(5)) {
        if (deadline.hasExpired()) {
            return 1;
        }
    }
    user.window().repaint();
    const qint64 took = answered.elapsed();
    turnLoop(2000);
    fmt::print("Monitor, drawing a week of 50 gateways: {} ms, {}\n", took, meter.report());
}
