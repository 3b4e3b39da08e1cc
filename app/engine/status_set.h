#pragma once

#include <bitset>
#include <initializer_list>

namespace spillway::engine {

/// A set of HTTP statuses.
class StatusSet {
public:
    static constexpr int lowest = 100;
    static constexpr int highest = 999;

    StatusSet() = default;
    StatusSet(std::initializer_list<int> statuses) {
        for (const int status : statuses) {
            add(status, status);
        }
    }

    StatusSet& add(int first, int last) {
        for (int status = first; status <= last; ++status) {
            m_members.set(static_cast<size_t>(status));
        }
        return *this;
    }

    StatusSet& remove(const StatusSet& other) {
        m_members &= ~other.m_members;
        return *this;
    }

    [[nodiscard]] bool contains(int status) const {
        return status >= lowest && status <= highest && m_members[static_cast<size_t>(status)];
    }
    [[nodiscard]] bool empty() const { return m_members.none(); }
    bool operator==(const StatusSet&) const = default;

private:
    std::bitset<highest + 1> m_members;
};

} // namespace spillway::engine
