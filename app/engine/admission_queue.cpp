#include "engine/admission_queue.h"

#include <utility>

namespace spillway::engine {

Waiter::Place AdmissionQueue::admit(Waiter& waiter) {
    if (m_working < m_settings.workers) {
        ++m_working;
        waiter.m_place = Waiter::Place::Working;
    } else if (m_buffered < m_settings.capacity) {
        ++m_buffered;
        m_buffer.push_back(waiter);
        waiter.m_place = Waiter::Place::Buffered;
    } else if (m_settings.backpressure == policy::Backpressure::Block) {
        m_blocked.push_back(waiter);
        waiter.m_place = Waiter::Place::Blocked;
    }
    return waiter.m_place;
}

Waiter* AdmissionQueue::release(Waiter& waiter) {
    waiter.unlink();
    if (std::exchange(waiter.m_place, Waiter::Place::Outside) != Waiter::Place::Working) {
        return nullptr;
    }
    if (m_buffer.empty()) {
        --m_working;
        return nullptr;
    }
    Waiter& next = m_buffer.front();
    m_buffer.pop_front();
    next.m_place = Waiter::Place::Working;
    if (m_blocked.empty()) {
        --m_buffered;
    } else {
        m_blocked.front().m_place = Waiter::Place::Buffered;
        m_buffer.splice(m_buffer.end(), m_blocked, m_blocked.begin());
    }
    return &next;
}

} // namespace spillway::engine
