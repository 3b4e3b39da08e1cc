#include "gateway/chains/chain_request.h"

namespace spillway::gateway {
namespace {

class TimeoutStage final : public Stage {
public:
    using Shared = TimeoutConfig;

    TimeoutStage(const Link& link, const TimeoutConfig& config)
        : Stage(link), m_config(config), m_timer(request().loop(), [this] { expire(); }) {}

    void start() override {
        if (!requestHead().isWebSocket()) {
            m_timer.startAt(deadlineAfter(request().loop().now(), duration()));
        }
        startInner();
    }

private:
    [[nodiscard]] Duration duration() const {
        const std::string path = m_config.rules.empty() ? "" : http::percentDecoded(requestHead().path());
        for (const TimeoutConfig::Rule& rule : m_config.rules) {
            if (std::ranges::any_of(rule.prefixes,
                                    [&](const std::string& prefix) { return path.starts_with(prefix); })) {
                return rule.duration;
            }
        }
        return m_config.duration;
    }

    void onHead(const http::ResponseHead& head) override {
        m_hasHead = true;
        Stage::onHead(head);
    }

    void expire() {
        stopInner(Stop::Deadline);
        if (m_hasHead) {
            onBreak();
        } else {
            onError(deadlineError());
        }
    }

    bool onStop(Stop why) override {
        m_timer.stop();
        return Stage::onStop(why);
    }

    const TimeoutConfig& m_config;
    http::Timer m_timer;
    bool m_hasHead = false;
};

} // namespace

MadeMiddleware makeMiddleware(const TimeoutConfig& config, const MiddlewareOrigin& /*origin*/) {
    return std::make_shared<MiddlewareOf<TimeoutStage>>(config);
}

} // namespace spillway::gateway
