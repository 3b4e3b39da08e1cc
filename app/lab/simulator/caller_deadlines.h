#pragma once

#include "lab/simulator/earliest_first.h"
#include "scenario/scenario.h"

#include <boost/intrusive/list.hpp>

namespace spillway::lab {

/// When callers give up. Those of one traffic share a timeout, so a list keeps them in order and few touch the heap.
class CallerDeadlines {
public:
    class Entry {
    public:
        void stopWaiting() { m_hook.unlink(); }

    private:
        friend class CallerDeadlines;
        using Hook = boost::intrusive::list_member_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>>;
        Hook m_hook;
        TimePoint m_deadline;
    };

    explicit CallerDeadlines(const Scenario& scenario) {
        for (const Traffic& traffic : scenario.traffic) {
            m_waiting.push_back({traffic.caller.timeout});
        }
    }

    /// No caller gives up before this.
    [[nodiscard]] TimePoint next() const { return m_checks.empty() ? never : m_checks.top().first; }

    void startWaiting(Entry& entry, size_t traffic, TimePoint now) {
        Waiting& waiting = m_waiting[traffic];
        entry.m_deadline = now + waiting.timeout;
        waiting.callers.push_back(entry);
        if (!std::exchange(waiting.hasCheck, true)) {
            m_checks.emplace(entry.m_deadline, traffic);
        }
    }

    /// Takes out each entry whose time is up and hands it to `giveUp`, in the order of traffic and then of sending.
    void expire(TimePoint now, const std::invocable<Entry&> auto& giveUp) {
        while (next() <= now) {
            const size_t traffic = m_checks.top().second;
            m_checks.pop();
            Waiting& waiting = m_waiting[traffic];
            while (!waiting.callers.empty() && waiting.callers.front().m_deadline <= now) {
                Entry& late = waiting.callers.front();
                waiting.callers.pop_front();
                giveUp(late);
            }
            waiting.hasCheck = !waiting.callers.empty();
            if (waiting.hasCheck) {
                m_checks.emplace(waiting.callers.front().m_deadline, traffic);
            }
        }
    }

private:
    struct Waiting {
        Duration timeout;
        boost::intrusive::list<Entry, boost::intrusive::member_hook<Entry, Entry::Hook, &Entry::m_hook>,
                               boost::intrusive::constant_time_size<false>>
            callers;
        bool hasCheck = false;
    };
    /// When to look at a traffic's callers again. The first may have had an answer by then.
    using Check = std::pair<TimePoint, size_t>;

    std::vector<Waiting> m_waiting;
    EarliestFirst<Check> m_checks;
};

} // namespace spillway::lab
