#include "http/event_loop.h"

#include "http/backend.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/intrusive/set.hpp>

#include <climits>
#include <csignal>
#include <mutex>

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

/// All timers share one alarm of Asio's, which is only ever moved earlier.
struct EventLoop::Timers {
    struct Earlier {
        bool operator()(const Timer& left, const Timer& right) const { return left.m_filedUnder < right.m_filedUnder; }
    };

    explicit Timers(asio::io_context& context) : alarm(context), keepRunning(context.get_executor()) {}

    boost::intrusive::multiset<Timer, boost::intrusive::compare<Earlier>, boost::intrusive::constant_time_size<false>>
        queue;
    asio::steady_timer::rebind_executor<Executor>::other alarm;
    TimePoint alarmAt = never;
    asio::executor_work_guard<Executor> keepRunning;
};

void Timer::startAt(TimePoint deadline) {
    m_deadline = deadline;
    if (deadline != never && (!is_linked() || deadline < m_filedUnder)) {
        m_loop.file(*this);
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

TimePoint EventLoop::now() const {
    return m_speed == manualTime ? m_manualNow
                                 : TimePoint(scaled(std::chrono::steady_clock::now() - m_started, m_speed));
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

void EventLoop::file(Timer& timer) {
    timer.unlink();
    timer.m_filedUnder = timer.m_deadline;
    m_timers->queue.insert(timer);
}

void EventLoop::armAlarm() {
    Timers& timers = *m_timers;
    if (m_speed == manualTime || timers.queue.empty() || timers.queue.begin()->m_filedUnder >= timers.alarmAt) {
        return;
    }
    timers.alarmAt = timers.queue.begin()->m_filedUnder;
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
    while (!m_timers->queue.empty() && m_timers->queue.begin()->m_filedUnder <= limit) {
        Timer& timer = *m_timers->queue.begin();
        timer.unlink();
        if (timer.m_deadline == timer.m_filedUnder) {
            timer.m_deadline = never;
            return &timer;
        }
        if (timer.isRunning()) {
            file(timer);
        }
    }
    return nullptr;
}

} // namespace spillway::http
