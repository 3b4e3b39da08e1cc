#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace spillway::ui {

/// Runs one job at a time off the UI thread. A job that was replaced or cancelled, or whose Background is gone, is
/// asked to stop, and its result is dropped. Keep it as a member of whatever `done` touches.
class Background : public QObject {
public:
    ~Background() override { cancel(); }

    /// `work(std::stop_token)` runs on another thread and may outlive this object, so it must own all that it uses.
    /// `done(result)` runs on this thread.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        start([work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return [result, done = std::move(done)]() mutable { done(std::move(*result)); };
        });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    using Delivery = std::function<void()>;
    void start(std::function<Delivery(const std::stop_token&)> job);

    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace spillway::ui
