#include "tests/support/steady_load.h"

#include "http/fetch.h"
#include "http/loop_thread.h"
#include "tests/support/web.h"

#include <atomic>
#include <deque>

namespace spillway::test {

struct SteadyLoad::Sender {
    void send() {
        const auto count = [this](const http::Fetch::Outcome& response) {
            shed += response && response->status == 429 ? 1 : 0;
            inARow = response && response->status == 200 ? inARow + 1 : 0;
        };
        fetches.emplace_back(thread.loop())
            .start(upstream, {.method = "POST", .target = "/v1/chat/completions", .body = body}, {}, count);
        // Counting from now, a stall of the machine is not made up for with a burst.
        if (gap * std::ssize(fetches) < std::chrono::minutes(5)) {
            timer->startAfter(gap);
        }
    }

    Duration gap{};
    std::string body = chat({}).body.toStdString();
    std::atomic<int> shed = 0;
    std::atomic<int> inARow = 0;
    http::LoopThread thread;
    std::shared_ptr<http::Upstream> upstream;
    std::deque<http::Fetch> fetches;
    std::optional<http::Timer> timer;
};

SteadyLoad::SteadyLoad(const QUrl& gateway, int perSecond) : m_sender(std::make_unique<Sender>()) {
    Sender& sender = *m_sender;
    sender.gap = Duration(std::chrono::seconds(1)) / perSecond;
    sender.thread.call([&] {
        sender.upstream = std::make_shared<http::Upstream>(
            sender.thread.loop(), http::Url{.address = {.port = static_cast<uint16_t>(gateway.port())}});
        sender.timer.emplace(sender.thread.loop(), [&sender] { sender.send(); });
        sender.send();
    });
}

SteadyLoad::~SteadyLoad() {
    m_sender->thread.call([this] {
        m_sender->timer.reset();
        m_sender->fetches.clear();
        m_sender->upstream.reset();
    });
}

int SteadyLoad::shed() const {
    return m_sender->shed;
}

int SteadyLoad::successesInARow() const {
    return m_sender->inARow;
}

} // namespace spillway::test
