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
            m_lines.push_back({traffic.caller.timeout});
        }
    }

    /// No caller gives up before this.
    [[nodiscard]] TimePoint next() const { return m_checks.empty() ? never : m_checks.top().first; }

    void startWaiting(Entry& entry, size_t traffic, TimePoint now) {
        Line& line = m_lines[traffic];
        entry.m_deadline = now + line.timeout;
        line.waiting.push_back(entry);
        if (!std::exchange(line.hasCheck, true)) {
            m_checks.emplace(entry.m_deadline, traffic);
        }
    }

    /// Takes out each entry whose time is up and hands it to `giveUp`, in the order of traffic and then of sending.
    void expire(TimePoint now, const std::invocable<Entry&> auto& giveUp) {
        while (next() <= now) {
            const size_t traffic = m_checks.top().second;
            m_checks.pop();
            Line& line = m_lines[traffic];
            while (!line.waiting.empty() && line.waiting.front().m_deadline <= now) {
                Entry& late = line.waiting.front();
                line.waiting.pop_front();
                giveUp(late);
            }
            line.hasCheck = !line.waiting.empty();
            if (line.hasCheck) {
                m_checks.emplace(line.waiting.front().m_deadline, traffic);
            }
        }
    }

private:
    struct Line {
        Duration timeout;
        boost::intrusive::list<Entry, boost::intrusive::member_hook<Entry, Entry::Hook, &Entry::m_hook>,
                               boost::intrusive::constant_time_size<false>>
            waiting;
        bool hasCheck = false;
    };
    /// When to look at a traffic's line again. Its first caller may have had an answer by then.
    using Check = std::pair<TimePoint, size_t>;

    std::vector<Line> m_lines;
    EarliestFirst<Check> m_checks;
};

} // namespace spillway::lab
