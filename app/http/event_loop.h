#pragma once

#include "base/time.h"

#include <boost/intrusive/list.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace spillway::http {

class EventLoop;
using AutoUnlink = boost::intrusive::link_mode<boost::intrusive::auto_unlink>;

/// Calls back at a time of its loop. Moving it later or stopping it costs one store, so requests can afford several.
/// Of those that are due at one time, the one that was filed first fires first.
class Timer {
public:
    Timer(EventLoop& loop, std::function<void()> callback) : m_loop(loop), m_callback(std::move(callback)) {}
    ~Timer() { unfile(); }
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;

    /// `never` stops it.
    void startAt(TimePoint deadline);
    void startAfter(Duration delay);
    void stop() { m_deadline = never; }
    [[nodiscard]] bool isRunning() const { return m_deadline != never; }
    /// Stops it and gives up its place, so that the next start files it afresh.
    void unfile();

private:
    friend class EventLoop;
    static constexpr size_t notFiled = SIZE_MAX;

    EventLoop& m_loop;
    std::function<void()> m_callback;
    TimePoint m_deadline = never;
    TimePoint m_filedUnder; ///< Its time in the loop's queue, never after the deadline.
    size_t m_place = notFiled;
};

/// Work for the end of the current event, once its callbacks have returned. Destroying it cancels it.
class Deferred : public boost::intrusive::list_base_hook<AutoUnlink> {
public:
    explicit Deferred(std::function<void()> work) : m_work(std::move(work)) {}
    Deferred(const Deferred&) = delete;
    Deferred& operator=(const Deferred&) = delete;

private:
    friend class EventLoop;
    std::function<void()> m_work;
};

/// One thread's sockets, timers and clock. Everything made on a loop belongs to the thread that runs it, and must be
/// destroyed before the loop. Only post() and stop() may be called from other threads.
class EventLoop {
public:
    /// The speed at which time stands still until advance() moves it.
    static constexpr double manualTime = 0;

    /// The loop's time runs `speed` times as fast as real time.
    explicit EventLoop(double speed = 1);
    ~EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;

    [[nodiscard]] TimePoint now() const { return m_speed == manualTime ? m_manualNow : runningNow(); }
    /// The calendar time, which moves with the loop's time.
    [[nodiscard]] std::chrono::system_clock::time_point date() const;

    /// Handles events until stop().
    void run();
    void stop();
    void post(std::function<void()> work);

    /// Handles what is ready, waiting up to `patience` of real time for the first event. False if there was none.
    bool poll(Duration patience = {});
    /// With manual time: moves to the first timer that is due by `limit` and fires it, or else moves to `limit`.
    /// True if a timer fired.
    bool advance(TimePoint limit);

    void defer(Deferred& work);

    /// Destroys `object` at the end of the current event, so that it may be let go from inside its own callback.
    template <typename T>
    void dispose(std::unique_ptr<T> object) {
        m_disposed.emplace_back(object.release(), [](void* pointer) { delete static_cast<T*>(pointer); });
    }

    /// Asio's side of the loop, for this library's own use.
    struct Backend;
    [[nodiscard]] Backend& backend() const { return *m_backend; }

    /// Runs deferred work and disposals. Each handler of the backend ends with it.
    void finishEvent();

private:
    friend class Timer;
    struct Timers;

    [[nodiscard]] TimePoint runningNow() const;
    void unfile(Timer& timer);
    void armAlarm();
    Timer* takeDueTimer(TimePoint limit);

    std::unique_ptr<Backend> m_backend;
    std::unique_ptr<Timers> m_timers;
    double m_speed;
    std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
    std::chrono::system_clock::time_point m_startDate = std::chrono::system_clock::now();
    TimePoint m_manualNow;
    boost::intrusive::list<Deferred, boost::intrusive::constant_time_size<false>> m_deferred;
    std::vector<std::unique_ptr<void, void (*)(void*)>> m_disposed;
};

inline void Timer::unfile() {
    stop();
    if (m_place != notFiled) {
        m_loop.unfile(*this);
    }
}

} // namespace spillway::http
