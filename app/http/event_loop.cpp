#include "http/event_loop.h"

#include "http/backend.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include <algorithm>
#include <climits>
#include <csignal>
#include <mutex>
#include <utility>

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace spillway::http {
namespace {

void prepareProcessForSockets() {
#ifndef _WIN32
    // OpenSSL writes to sockets without MSG_NOSIGNAL.
    std::signal(SIGPIPE, SIG_IGN);
    // The usual soft limit of 1,024 descriptors is less than one full queue.
    if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        descriptors.rlim_cur = descriptors.rlim_max;
#ifdef __APPLE__
        descriptors.rlim_cur = std::min<rlim_t>(descriptors.rlim_cur, OPEN_MAX);
#endif
        setrlimit(RLIMIT_NOFILE, &descriptors);
    }
#endif
}

} // namespace

/// All timers share one alarm of Asio's, which is only ever moved earlier. Their queue is a heap in which each knows
/// its place, since most are taken out before they are due.
struct EventLoop::Timers {
    struct Slot {
        TimePoint at;
        uint64_t number;
        Timer* timer;

        [[nodiscard]] bool isBefore(const Slot& other) const {
            return at != other.at ? at < other.at : number < other.number;
        }
    };

    explicit Timers(asio::io_context& context) : alarm(context), keepRunning(context.get_executor()) {}
    ~Timers() {
        for (const Slot& slot : queue) {
            slot.timer->m_place = Timer::notFiled;
        }
    }
    Timers(const Timers&) = delete;
    Timers& operator=(const Timers&) = delete;

    /// If it is filed already, its deadline must be earlier now.
    void file(Timer& timer) {
        const Slot slot{timer.m_filedUnder = timer.m_deadline, ++filings, &timer};
        if (timer.m_place == Timer::notFiled) {
            timer.m_place = queue.size();
            queue.push_back(slot);
        }
        raise(slot, timer.m_place);
    }

    void remove(Timer& timer) {
        size_t hole = std::exchange(timer.m_place, Timer::notFiled);
        const Slot last = queue.back();
        queue.pop_back();
        const size_t size = queue.size();
        if (hole == size) {
            return;
        }
        // The hole sinks to the bottom, where the last one mostly belongs, with no branch that depends on the times.
        for (size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            child += static_cast<size_t>(queue[std::min(child + 1, size - 1)].isBefore(queue[child]));
            put(queue[child], hole);
            hole = child;
        }
        raise(last, hole);
    }

    void raise(const Slot& slot, size_t hole) {
        for (; hole > 0 && slot.isBefore(queue[(hole - 1) / 2]); hole = (hole - 1) / 2) {
            put(queue[(hole - 1) / 2], hole);
        }
        put(slot, hole);
    }

    void put(const Slot& slot, size_t place) {
        slot.timer->m_place = place;
        queue[place] = slot;
    }

    std::vector<Slot> queue;
    uint64_t filings = 0;
    asio::steady_timer::rebind_executor<Executor>::other alarm;
    TimePoint alarmAt = never;
    asio::executor_work_guard<Executor> keepRunning;
};

void Timer::startAt(TimePoint deadline) {
    m_deadline = deadline;
    if (deadline != never && (m_place == notFiled || deadline < m_filedUnder)) {
        m_loop.m_timers->file(*this);
        m_loop.armAlarm();
    }
}

void Timer::startAfter(Duration delay) {
    startAt(m_loop.now() + delay);
}

EventLoop::EventLoop(double speed)
    : m_backend(std::make_unique<Backend>()), m_timers(std::make_unique<Timers>(m_backend->context)), m_speed(speed) {
    static std::once_flag prepared;
    std::call_once(prepared, prepareProcessForSockets);
}

EventLoop::~EventLoop() {
    m_deferred.clear();
    finishEvent();
}

TimePoint EventLoop::runningNow() const {
    return TimePoint(scaled(std::chrono::steady_clock::now() - m_started, m_speed));
}

std::chrono::system_clock::time_point EventLoop::date() const {
    using Date = std::chrono::system_clock;
    return m_speed == 1 ? Date::now() : m_startDate + std::chrono::floor<Date::duration>(now().time_since_epoch());
}

void EventLoop::run() {
    finishEvent();
    m_backend->context.run();
    m_backend->context.restart();
}

void EventLoop::stop() {
    m_backend->context.stop();
}

void EventLoop::post(std::function<void()> work) {
    asio::post(m_backend->context, [this, work = std::move(work)] {
        work();
        finishEvent();
    });
}

bool EventLoop::poll(Duration patience) {
    finishEvent();
    return m_backend->context.poll() > 0 ||
           (patience > Duration::zero() && m_backend->context.run_one_for(patience) > 0);
}

bool EventLoop::advance(TimePoint limit) {
    Timer* timer = takeDueTimer(limit);
    m_manualNow = std::max(m_manualNow, timer != nullptr ? timer->m_filedUnder : limit);
    if (timer != nullptr) {
        timer->m_callback();
        finishEvent();
    }
    return timer != nullptr;
}

void EventLoop::defer(Deferred& work) {
    if (!work.is_linked()) {
        m_deferred.push_back(work);
    }
}

void EventLoop::finishEvent() {
    while (!m_deferred.empty() || !m_disposed.empty()) {
        if (m_deferred.empty()) {
            // A destructor may dispose of more.
            const auto object = std::move(m_disposed.back());
            m_disposed.pop_back();
        } else {
            Deferred& next = m_deferred.front();
            m_deferred.pop_front();
            next.m_work();
        }
    }
}

void EventLoop::unfile(Timer& timer) {
    m_timers->remove(timer);
}

void EventLoop::armAlarm() {
    Timers& timers = *m_timers;
    if (m_speed == manualTime || timers.queue.empty() || timers.queue.front().at >= timers.alarmAt) {
        return;
    }
    timers.alarmAt = timers.queue.front().at;
    timers.alarm.expires_at(m_started + scaled(timers.alarmAt.time_since_epoch(), 1 / m_speed));
    timers.alarm.async_wait([this](const ErrorCode& error) {
        if (error) {
            return;
        }
        // While callbacks start timers, the alarm counts as set, so that it is armed once, afterwards.
        m_timers->alarmAt = TimePoint::min();
        const TimePoint limit = now();
        while (Timer* timer = takeDueTimer(limit)) {
            timer->m_callback();
            finishEvent();
        }
        m_timers->alarmAt = never;
        armAlarm();
    });
}

Timer* EventLoop::takeDueTimer(TimePoint limit) {
    while (!m_timers->queue.empty() && m_timers->queue.front().at <= limit) {
        Timer& timer = *m_timers->queue.front().timer;
        m_timers->remove(timer);
        if (timer.m_deadline == timer.m_filedUnder) {
            timer.m_deadline = never;
            return &timer;
        }
        if (timer.isRunning()) {
            m_timers->file(timer);
        }
    }
    return nullptr;
}

} // namespace spillway::http
