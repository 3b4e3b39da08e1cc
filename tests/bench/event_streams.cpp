#include "base/strings.h"
#include "http/client.h"
#include "http/server.h"
#include "tests/bench/bench_tool.h"

#include <fmt/format.h>

namespace spillway::bench {
namespace {

using namespace std::chrono_literals;

/// The same in every process of the machine.
int64_t steadyNanoseconds() {
    return Duration(std::chrono::steady_clock::now().time_since_epoch()).count();
}

class EventWriter final : public http::Exchange::Listener {
public:
    EventWriter(http::EventLoop& loop, http::Exchange& exchange, Duration firstAfter)
        : m_exchange(exchange), m_next(loop.now() + firstAfter), m_timer(loop, [this] { write(); }) {
        exchange.listen(*this);
        exchange.startHead(200);
        exchange.addHeader("Content-Type", "text/event-stream");
        exchange.endHead(std::nullopt);
        m_timer.startAt(m_next);
    }

    void onGone() override { m_timer.stop(); }

private:
    void write() {
        m_exchange.write(fmt::format("data: {} {:x<160}\n\n", steadyNanoseconds(), ""));
        m_timer.startAt(m_next += 100ms);
    }

    http::Exchange& m_exchange;
    TimePoint m_next;
    http::Timer m_timer;
};

struct EventSource final : http::Service {
    void handle(http::Exchange& exchange) override {
        exchange.collectBody(mebibyte, [this, &exchange](const http::Body& /*body*/) {
            // Spread over the period, as independent streams are.
            writers.emplace_back(loop, exchange, 1us * (writers.size() * 7919 % 100'000));
        });
    }
    [[nodiscard]] bool servesHost(std::string_view /*host*/) const override { return true; }

    http::EventLoop loop;
    std::list<EventWriter> writers;
};

struct EventReader final : http::Call::Listener {
    explicit EventReader(std::vector<int64_t>& all) : delays(all) {}

    void writeRequest() override {
        call.write({"POST /v1/chat/completions HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                    "Content-Length: 30\r\n\r\n{\"model\":\"demo\",\"stream\":true}"});
        call.endRequest();
    }
    void onResponse(const http::ResponseHead& head) override { isOpen = head.status == 200; }
    void onResponseData(std::string_view data) override {
        for (const std::string_view word : split(data, " \n")) {
            if (const auto sent = parseNumber<int64_t>(word)) {
                delays.push_back(steadyNanoseconds() - *sent);
            }
        }
    }
    void onResponseEnd(const http::Headers& /*trailers*/) override { isOpen = false; }
    void onCallError(const http::CallError& /*error*/) override { isOpen = false; }

    std::vector<int64_t>& delays;
    http::Call call;
    bool isOpen = false;
};

} // namespace

int runEventSource(uint16_t port) {
    EventSource source;
    const auto server = http::Server::listen(source.loop, {.port = port}, source);
    if (server) {
        source.loop.run();
    }
    return 1;
}

int runEventSink(uint16_t port, int streams, int seconds) {
    http::EventLoop loop;
    const auto proxy = std::make_shared<http::Upstream>(loop, http::Url{.address = {.port = port}});
    std::vector<int64_t> delays;
    std::list<EventReader> readers;
    for (int stream = 0; stream < streams; ++stream) {
        EventReader& reader = readers.emplace_back(delays);
        reader.call.start(proxy, {}, reader);
        // In waves, or a default queue would shed some.
        while (stream % 100 == 99 && !reader.isOpen && loop.poll(5s) && reader.call.isActive()) {
        }
    }
    http::Timer stop(loop, [&] { loop.stop(); });
    const auto runFor = [&](Duration time) {
        delays.clear();
        stop.startAfter(time);
        loop.run();
    };
    runFor(500ms);
    fmt::print("measuring\n");
    std::fflush(stdout);
    runFor(1s * seconds);
    if (delays.empty() || !std::ranges::all_of(readers, &EventReader::isOpen)) {
        return 1;
    }
    std::ranges::sort(delays);
    fmt::print("{} {}\n", delays.size(), delays[delays.size() * 99 / 100]);
    std::fflush(stdout);
    // Closing the streams is no part of what is measured.
    runFor(200ms);
    return 0;
}

} // namespace spillway::bench
