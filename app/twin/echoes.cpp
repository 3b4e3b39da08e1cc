#include "twin/echoes.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

struct Lag {
    milliseconds from;
    milliseconds to;
};

/// The SDKs' waits, and some milliseconds for the way there and back.
constexpr Lag firstWait{373ms, 510ms};
constexpr Lag secondWait{748ms, 995ms};
/// A Retry-After is in whole seconds.
constexpr std::array<Lag, 3> hintedWaits{{{997ms, 1012ms}, {1997ms, 2012ms}, {2997ms, 3012ms}}};
/// No SDK sends again after these, so they show what comes by chance.
constexpr std::array<Lag, 3> quietLags{{{100ms, 360ms}, {530ms, 740ms}, {1030ms, 1490ms}}};

/// For each failure: the arrivals beyond chance, and how far chance alone moves that.
struct Echo {
    double share = 0;
    double error = 0;

    [[nodiscard]] bool isHeard() const { return share > 3 * error; }
    Echo operator+(const Echo& other) const { return {share + other.share, std::hypot(error, other.error)}; }
};

class RouteLog {
public:
    RouteLog(const std::vector<LoggedTry>& log, std::string_view model) {
        for (const LoggedTry& row : log) {
            if (row.model == model && row.weight == 1) {
                m_arrivals.push_back(row.arrived);
                if (row.ending != LoggedTry::Ending::Succeeded) {
                    m_failures.push_back(row.arrived + std::chrono::round<milliseconds>(row.latency));
                }
            }
        }
    }

    [[nodiscard]] double failures() const { return static_cast<double>(m_failures.size()); }
    [[nodiscard]] double failingShare() const { return failures() / static_cast<double>(m_arrivals.size()); }

    [[nodiscard]] Echo echoAfter(std::span<const Lag> lags) const {
        const double part = widthOf(lags) / widthOf(quietLags);
        const double chance = part * countAfter(quietLags);
        // Failures that lie close together count the same arrivals.
        const double overlap = 1 + widthOf(lags) / static_cast<double>(lags.size()) * failuresPerMillisecond();
        return {(countAfter(lags) - chance) / failures(), std::sqrt(overlap * chance * (1 + part) + 1) / failures()};
    }

private:
    static double widthOf(std::span<const Lag> lags) {
        double width = 0;
        std::ranges::for_each(lags, [&](const Lag& lag) { width += static_cast<double>((lag.to - lag.from).count()); });
        return width;
    }

    [[nodiscard]] double failuresPerMillisecond() const {
        const auto [first, last] = std::ranges::minmax(m_failures);
        return failures() / static_cast<double>((last - first + 1s).count());
    }

    [[nodiscard]] double countAfter(std::span<const Lag> lags) const {
        ptrdiff_t count = 0;
        for (const monitor::WallTime failed : m_failures) {
            for (const Lag& lag : lags) {
                count += std::ranges::lower_bound(m_arrivals, failed + lag.to) -
                         std::ranges::lower_bound(m_arrivals, failed + lag.from);
            }
        }
        return static_cast<double>(count);
    }

    std::vector<monitor::WallTime> m_arrivals;
    std::vector<monitor::WallTime> m_failures;
};

} // namespace

std::optional<int> retriesInLog(const std::vector<LoggedTry>& log, std::string_view model) {
    const RouteLog route(log, model);
    if (route.failures() < 3) {
        return std::nullopt;
    }
    const Echo first = route.echoAfter({&firstWait, 1});
    const Echo second = route.echoAfter({&secondWait, 1});
    const Echo hinted = route.echoAfter(hintedWaits);
    const double failing = route.failingShare();
    // The share of failures that are a request's first try, if it has at most so many.
    const double firstOfTwo = 1 / (1 + failing);
    const double firstOfThree = 1 / (1 + failing + failing * failing);
    if (!first.isHeard() && !hinted.isHeard()) {
        return std::nullopt;
    }
    const auto misfit = [](const Echo& echo, double expected) {
        return std::pow(echo.share - expected, 2) / (std::pow(echo.error, 2) + std::pow(0.1 * expected, 2));
    };
    const bool isHinted = hinted.share > first.share;
    const double once = isHinted ? misfit(first + hinted, firstOfTwo) : misfit(first, firstOfTwo) + misfit(second, 0);
    const double twice = isHinted ? misfit(first + hinted, (1 + failing) * firstOfThree)
                                  : misfit(first, firstOfThree) + misfit(second, failing * firstOfThree);
    // Most leave the SDKs at their default.
    return once + 2 * std::log(2.0) < twice ? 1 : lab::Caller().retries;
}

} // namespace spillway::twin
