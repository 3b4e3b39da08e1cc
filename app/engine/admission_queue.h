#pragma once

#include "base/time.h"
#include "policy/fields.h"

#include <boost/intrusive/list.hpp>

namespace spillway::engine {

/// A place in an AdmissionQueue. Requests derive from it, so that queueing allocates nothing.
class Waiter : public boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
public:
    enum class Place { Outside, Blocked, Buffered, Working };

    [[nodiscard]] Place place() const { return m_place; }

private:
    friend class AdmissionQueue;
    Place m_place = Place::Outside;
};

using WaiterList = boost::intrusive::list<Waiter, boost::intrusive::constant_time_size<false>>;

/// One provider's workers, the bounded FIFO buffer before them, and the callers blocked before that. All in O(1).
class AdmissionQueue {
public:
    struct Settings {
        int64_t workers = 1;
        int64_t capacity = 1;
        policy::Backpressure backpressure = policy::Backpressure::Error;
        Duration blockTimeout{};

        bool operator==(const Settings&) const = default;
    };

    explicit AdmissionQueue(const Settings& settings) : m_settings(settings) {}

    [[nodiscard]] const Settings& settings() const { return m_settings; }

    /// Where the waiter now is. Outside means that it was shed.
    Waiter::Place admit(Waiter& waiter);

    /// Takes out a waiter that is blocked or working, and returns the one that got its worker, if any.
    Waiter* release(Waiter& waiter);

    /// Whether no worker or place is idle while someone waits for it, and none is given twice.
    [[nodiscard]] bool isConsistent() const;
    /// Whether it has that many waiters at work and that many waiting.
    [[nodiscard]] bool holds(int64_t working, int64_t waiting) const;

private:
    Settings m_settings;
    int64_t m_working = 0;
    int64_t m_buffered = 0;
    WaiterList m_buffer;
    WaiterList m_blocked;
};

} // namespace spillway::engine
