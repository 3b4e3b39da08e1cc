#include "scripted/scripted_provider.h"

#include "engine/status_rules.h"
#include "gateway/models/canned_answer.h"
#include "gateway/models/errors.h"

#include <fmt/format.h>

namespace spillway::lab {

/// Plays one answer: the headers, then the body's pieces spread evenly over its time.
class ScriptedProvider::Reply final : private http::Exchange::Listener {
public:
    Reply(ScriptedProvider& provider, http::Exchange& exchange, const Answer& answer, gateway::CannedAnswer content)
        : m_provider(provider), m_exchange(exchange), m_answer(answer), m_content(std::move(content)),
          m_headersAt(provider.m_loop.now() + answer.headersAfter), m_timer(provider.m_loop, [this] { step(); }) {
        if (!m_content.isStream) {
            // In two halves, so that even a plain body has a first and a last byte.
            const std::string whole = m_content.pieces.front();
            m_content.pieces = {whole.substr(0, whole.size() / 2), whole.substr(whole.size() / 2)};
            m_length = whole.size();
        }
    }

    /// `call` is 0 for a health check.
    void play(std::list<std::unique_ptr<Reply>>::iterator place, uint64_t call) {
        m_call = call;
        m_provider.m_openHealthChecks += call == 0 ? 1 : 0;
        m_place = place;
        m_exchange.listen(*this);
        if (m_answer.kind == Answer::Kind::Hang) {
            return;
        }
        if (m_answer.headersAfter > Duration::zero()) {
            m_timer.startAt(m_headersAt);
        } else {
            step();
        }
    }

    void resetIfHung() {
        if (m_answer.kind == Answer::Kind::Hang || m_answer.kind == Answer::Kind::Silent) {
            m_exchange.reset();
            end();
        }
    }

private:
    void onGone() override { end(); }

    void step() {
        if (m_answer.kind == Answer::Kind::Reset) {
            m_exchange.reset();
            end();
            return;
        }
        if (m_sent == 0) {
            writeHead();
        }
        if (m_answer.kind == Answer::Kind::Silent) {
            m_exchange.write(m_content.pieces.front());
            return;
        }
        const bool cuts = m_answer.kind == Answer::Kind::Cut;
        const size_t last = cuts ? m_content.pieces.size() / 2 : m_content.pieces.size();
        const TimePoint now = m_provider.m_loop.now();
        while (m_sent < last && timeOf(m_sent) <= now) {
            m_exchange.write(m_content.pieces[m_sent++]);
        }
        const TimePoint next = m_sent < last ? timeOf(m_sent) : m_headersAt + m_answer.bodyFor / (cuts ? 2 : 1);
        if (next > now) {
            m_timer.startAt(next);
            return;
        }
        if (cuts) {
            m_exchange.abort();
        } else {
            m_exchange.finish();
        }
        end();
    }

    void writeHead() {
        m_exchange.startHead(m_answer.status);
        m_exchange.addHeader("Content-Type", m_content.contentType);
        if (m_answer.retryAfter) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(*m_answer.retryAfter);
            m_exchange.addHeader("Retry-After", std::to_string(seconds.count()));
        }
        m_exchange.endHead(m_length);
        settle(true);
    }

    void settle(bool answered) {
        if (!std::exchange(m_isSettled, true) && m_call != 0 && m_provider.m_observer) {
            m_provider.m_observer(m_call, answered);
        }
    }

    [[nodiscard]] TimePoint timeOf(size_t piece) const {
        return m_headersAt + m_answer.bodyFor * static_cast<int64_t>(piece) / (std::ssize(m_content.pieces) - 1);
    }

    void end() {
        settle(false);
        m_timer.stop();
        m_provider.m_openHealthChecks -= m_call == 0 ? 1 : 0;
        m_provider.m_loop.dispose(std::move(*m_place));
        m_provider.m_replies.erase(m_place);
    }

    ScriptedProvider& m_provider;
    std::list<std::unique_ptr<Reply>>::iterator m_place;
    http::Exchange& m_exchange;
    Answer m_answer;
    gateway::CannedAnswer m_content;
    std::optional<uint64_t> m_length;
    TimePoint m_headersAt;
    http::Timer m_timer;
    size_t m_sent = 0;
    uint64_t m_call = 0;
    bool m_isSettled = false;
};

tl::expected<std::unique_ptr<ScriptedProvider>, http::ListenError>
ScriptedProvider::start(http::EventLoop& loop, Script script, uint16_t port) {
    auto provider = std::make_unique<ScriptedProvider>(loop, std::move(script));
    auto server = http::Server::listen(loop, {.port = port}, *provider);
    if (!server) {
        return tl::unexpected(server.error());
    }
    provider->m_servers.push_back(std::move(*server));
    return provider;
}

ScriptedProvider::ScriptedProvider(http::EventLoop& loop, Script script)
    : m_loop(loop), m_script(std::move(script)), m_healthScript(inTurn({Answer()})) {}

ScriptedProvider::~ScriptedProvider() = default;

Result<> ScriptedProvider::setUnreachable(std::optional<http::DeadPort::Mode> mode) {
    if (mode == m_unreachable) {
        return {};
    }
    if (!std::exchange(m_unreachable, mode)) {
        m_servers.back()->drain([] {});
    }
    m_deadPort.reset();
    const http::Address address = url().address;
    if (mode) {
        return http::DeadPort::open(m_loop, address.port, *mode).map([&](auto port) { m_deadPort = std::move(port); });
    }
    return http::Server::listen(m_loop, address, *this)
        .map([&](auto server) { m_servers.push_back(std::move(server)); })
        .map_error([](const http::ListenError& error) { return error.message; });
}

void ScriptedProvider::resetHungCalls() {
    for (auto reply = m_replies.begin(); reply != m_replies.end();) {
        (*reply++)->resetIfHung();
    }
}

void ScriptedProvider::handle(http::Exchange& exchange) {
    exchange.collectBody(64 * mebibyte, [this, &exchange](http::Body body) {
        const http::RequestHead& request = exchange.request();
        const bool isHealthCheck = request.method == "GET" && request.path() == "/v1/models";
        m_calls += isHealthCheck ? 0 : 1;
        const Answer answer = (isHealthCheck ? m_healthScript : m_script)(request);
        const gateway::ModelField field = gateway::readModelField(body);
        gateway::CannedAnswer content;
        if (engine::isSuccess(answer.status)) {
            content = gateway::cannedAnswer(request.path(), field.model, field.streams, field.inputs);
        } else {
            content.pieces = {gateway::ApiError{answer.status, {}, fmt::format("scripted {}", answer.status)}.toJson()};
        }
        m_replies.push_front(std::make_unique<Reply>(*this, exchange, answer, std::move(content)));
        m_replies.front()->play(m_replies.begin(), isHealthCheck ? 0 : m_calls);
    });
}

ScriptedProvider::Script inTurn(std::vector<Answer> answers) {
    return [answers = std::move(answers), next = size_t{0}](const http::RequestHead& /*request*/) mutable {
        return answers[next++ % answers.size()];
    };
}

} // namespace spillway::lab
