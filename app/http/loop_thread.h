#pragma once

#include "http/event_loop.h"

#include <thread>

namespace spillway::http {

/// An event loop that runs on a thread of its own. Make, use and destroy the loop's objects inside call() or post().
class LoopThread {
public:
    explicit LoopThread(double speed = 1);
    ~LoopThread();
    LoopThread(const LoopThread&) = delete;
    LoopThread& operator=(const LoopThread&) = delete;

    [[nodiscard]] EventLoop& loop() { return m_loop; }

    /// Runs `work` on the loop and waits for it. Never call it from the loop's own thread.
    void call(const std::function<void()>& work);

private:
    EventLoop m_loop;
    std::thread m_thread;
};

} // namespace spillway::http
