#include "scripted/fault_schedule.h"

#include <algorithm>

namespace spillway::lab {

FaultSchedule::FaultSchedule(const std::vector<Fault>& faults) {
    for (const Fault& fault : faults) {
        m_ahead.push_back(&fault);
    }
    std::ranges::sort(m_ahead, std::greater(), &Fault::from);
}

void FaultSchedule::advanceTo(TimePoint now) {
    for (; !m_ahead.empty() && TimePoint(m_ahead.back()->from) <= now; m_ahead.pop_back()) {
        m_inForce.push_back(m_ahead.back());
    }
    std::erase_if(m_inForce, [&](const Fault* fault) { return !fault->covers(now.time_since_epoch()); });
    std::ranges::sort(m_inForce);
    m_nextChange = m_ahead.empty() ? never : TimePoint(m_ahead.back()->from);
    for (const Fault* fault : m_inForce) {
        m_nextChange = std::min(m_nextChange, TimePoint(fault->to.value_or(Duration::max())));
    }
}

} // namespace spillway::lab
