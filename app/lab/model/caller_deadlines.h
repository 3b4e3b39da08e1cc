#pragma once

#include "lab/scenario/scenario.h"

#include <boost/intrusive/list.hpp>

#include <algorithm>
#include <map>

namespace spillway::lab {

/// When callers give up. Those with the same timeout do so in the order of sending, so a list serves for a heap.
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
            m_ofTraffic.push_back(&*m_byTimeout.try_emplace(traffic.caller.timeout).first);
        }
    }

    /// No caller gives up before this.
    [[nodiscard]] TimePoint next() const { return m_next; }

    void startWaiting(Entry& entry, size_t traffic, TimePoint now) {
        auto& [timeout, waiting] = *m_ofTraffic[traffic];
        entry.m_deadline = now + timeout;
        waiting.push_back(entry);
        m_next = std::min(m_next, entry.m_deadline);
    }

    /// Takes out each entry whose time is up, and hands it to `giveUp`.
    void expire(TimePoint now, const std::invocable<Entry&> auto& giveUp) {
        m_next = never;
        for (auto& [timeout, waiting] : m_byTimeout) {
            while (!waiting.empty() && waiting.front().m_deadline <= now) {
                Entry& late = waiting.front();
                waiting.pop_front();
                giveUp(late);
            }
            m_next = waiting.empty() ? m_next : std::min(m_next, waiting.front().m_deadline);
        }
    }

private:
    using Waiting = boost::intrusive::list<Entry, boost::intrusive::member_hook<Entry, Entry::Hook, &Entry::m_hook>,
                                           boost::intrusive::constant_time_size<false>>;

    std::map<Duration, Waiting> m_byTimeout;
    std::vector<std::pair<const Duration, Waiting>*> m_ofTraffic;
    TimePoint m_next = never;
};

} // namespace spillway::lab
