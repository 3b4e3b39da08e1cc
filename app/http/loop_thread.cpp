#include "http/loop_thread.h"

#include <future>

namespace spillway::http {

LoopThread::LoopThread(double speed) : m_loop(speed), m_thread([this] { m_loop.run(); }) {}

LoopThread::~LoopThread() {
    // Posted, so that work posted before it still runs.
    m_loop.post([this] { m_loop.stop(); });
    m_thread.join();
}

void LoopThread::call(const std::function<void()>& work) {
    const auto task = std::make_shared<std::packaged_task<void()>>([&] {
        work();
        m_loop.finishEvent();
    });
    std::future<void> done = task->get_future();
    m_loop.post([task] { (*task)(); });
    done.get();
}

} // namespace spillway::http
