#include "engine/admission_queue.h"

#include <cassert>
#include <utility>

namespace spillway::engine {

Waiter::Place AdmissionQueue::admit(Waiter& waiter) {
    assert(waiter.m_place == Waiter::Place::Outside);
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
    assert(waiter.m_place == Waiter::Place::Working || waiter.m_place == Waiter::Place::Blocked);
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

bool AdmissionQueue::isConsistent() const {
    return m_working >= 0 && m_buffered >= 0 && m_buffer.empty() == (m_buffered == 0) &&
           (m_buffer.empty() ? m_working <= m_settings.workers : m_working == m_settings.workers) &&
           (m_blocked.empty() ? m_buffered <= m_settings.capacity : m_buffered == m_settings.capacity);
}

bool AdmissionQueue::holds(int64_t working, int64_t waiting) const {
    return working == m_working && (m_blocked.empty() ? waiting == m_buffered : waiting > m_buffered);
}

} // namespace spillway::engine
