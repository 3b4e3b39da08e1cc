#pragma once

#include "http/event_loop.h"

#include <list>

namespace spillway::gateway {

/// Owns a gateway's requests, and uses ended ones again so that their buffers need not be allocated anew.
template <typename Request>
class RequestPool {
public:
    using Place = typename std::list<Request>::iterator;

    explicit RequestPool(http::EventLoop& loop) : m_loop(loop) {}

    /// `owner` goes to the constructor of a new request.
    template <typename Owner>
    Place acquire(Owner& owner) {
        if (m_spare.empty()) {
            m_active.emplace_front(owner);
        } else {
            m_active.splice(m_active.begin(), m_spare, m_spare.begin());
        }
        return m_active.begin();
    }

    /// The request stays untouched until the end of the current event, since its callbacks may still be running.
    void release(Place place) {
        m_ended.splice(m_ended.begin(), m_active, place);
        m_loop.defer(m_recycle);
    }

    [[nodiscard]] size_t activeCount() const { return m_active.size(); }

private:
    static constexpr size_t maxSpare = 512;

    void recycle() {
        for (Request& request : m_ended) {
            request.clear();
        }
        m_spare.splice(m_spare.begin(), m_ended);
        while (m_spare.size() > maxSpare) {
            m_spare.pop_back();
        }
    }

    http::EventLoop& m_loop;
    std::list<Request> m_active;
    std::list<Request> m_ended;
    std::list<Request> m_spare;
    http::Deferred m_recycle{[this] { recycle(); }};
};

} // namespace spillway::gateway
