#pragma once

#include "base/units.h"

#include <string>
#include <string_view>

namespace spillway::http {

/// A request body held in memory. All bodies of the process share one budget, since a queue may hold 100,000 of them.
class Body {
public:
    static constexpr size_t budget = 2 * gibibyte;

    Body() = default;
    Body(Body&& other) noexcept { swap(other); }
    Body& operator=(Body other) noexcept {
        swap(other);
        return *this;
    }
    ~Body();

    /// False if the budget is spent. `expected` is the declared length, which is believed only step by step.
    [[nodiscard]] bool append(std::string_view piece, size_t expected);

    /// Overwrites a part of view() with spaces.
    void blank(std::string_view part);

    [[nodiscard]] std::string_view view() const { return m_bytes; }
    [[nodiscard]] const char* data() const { return m_bytes.data(); }
    [[nodiscard]] size_t size() const { return m_bytes.size(); }

private:
    void swap(Body& other) noexcept {
        m_bytes.swap(other.m_bytes);
        std::swap(m_reserved, other.m_reserved);
    }

    std::string m_bytes;
    size_t m_reserved = 0;
};

} // namespace spillway::http
