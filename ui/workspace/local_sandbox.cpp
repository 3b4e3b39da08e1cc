#include "ui/workspace/local_sandbox.h"

namespace spillway::ui {

LocalSandbox::LocalSandbox(sandbox::Options options) : m_options(std::move(options)) {
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, [this] { give([](sandbox::Sandbox&) { return Result<>(); }); });
}

void LocalSandbox::start() {
    if (m_own || m_starting.isRunning()) {
        return;
    }
    m_failure.clear();
    m_starting.run([options = m_options](const std::stop_token&) { return sandbox::Sandbox::start(options); },
                   [this](tl::expected<std::unique_ptr<sandbox::Sandbox>, sandbox::StartError> started) {
                       if (started) {
                           m_own = std::move(*started);
                           m_endpoints = m_own->endpoints();
                       } else {
                           m_endpoints = started.error().running;
                           m_failure = m_endpoints ? QString() : started.error().message;
                       }
                       Q_EMIT settled();
                   });
}

void LocalSandbox::play(std::function<Result<lab::Scenario>()> load) {
    give([load = std::move(load)](sandbox::Sandbox& own) {
        return load().and_then(sandbox::scriptFor).and_then([&](const sandbox::Script& script) {
            return own.play(script);
        });
    });
}

void LocalSandbox::stopPlaying() {
    give([](sandbox::Sandbox& own) {
        own.stopPlaying();
        return Result<>();
    });
}

void LocalSandbox::setBreakage(const std::string& provider, std::optional<sandbox::Breakage> breakage) {
    give([provider, breakage](sandbox::Sandbox& own) { return own.setBreakage(provider, breakage); });
}

void LocalSandbox::give(Order order) {
    if (m_own) {
        m_orders.push_back(std::move(order));
        carryOutNext();
    }
}

void LocalSandbox::carryOutNext() {
    if (m_orders.empty() || m_ordering.isRunning()) {
        return;
    }
    m_ordering.run(
        [own = m_own, order = m_orders.front()](const std::stop_token&) {
            const Result<> done = order(*own);
            return std::pair(done, own->playState());
        },
        [this](const std::pair<Result<>, std::optional<sandbox::PlayState>>& outcome) {
            m_playState = outcome.second;
            if (m_playState) {
                m_nextLook.start(std::chrono::seconds(1));
            }
            Q_EMIT playStateChanged();
            if (!outcome.first) {
                Q_EMIT playFailed(QString::fromStdString(outcome.first.error()));
            }
            carryOutNext();
        });
    m_orders.pop_front();
}

} // namespace spillway::ui
