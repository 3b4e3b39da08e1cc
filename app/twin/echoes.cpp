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
};

class RouteLog {
public:
    RouteLog(const std::vector<LoggedTry>& log, std::string_view model) {
        std::vector<Duration> failedAfter;
        monitor::WallTime end;
        for (const LoggedTry& row : log) {
            const monitor::WallTime ended = row.arrived + std::chrono::round<milliseconds>(row.latency);
            end = std::max(end, ended);
            if (row.model == model && row.weight == 1) {
                m_arrivals.push_back(row.arrived);
                if (row.ending != LoggedTry::Ending::Succeeded) {
                    m_failures.push_back(ended);
                    failedAfter.push_back(row.latency);
                }
            }
        }
        m_failingShare = failures() / std::max(static_cast<double>(m_arrivals.size()), 1.0);
        std::ranges::sort(m_failures);
        // A row is written when its request ends, so the retries of the last failures are not there yet.
        std::ranges::sort(failedAfter);
        const Duration unwritten = failedAfter.empty() ? Duration() : failedAfter[failedAfter.size() / 2] + 2s;
        std::erase_if(m_failures, [&](monitor::WallTime failed) { return failed + unwritten > end; });
    }

    [[nodiscard]] double failures() const { return static_cast<double>(m_failures.size()); }
    [[nodiscard]] double failingShare() const { return m_failingShare; }

    [[nodiscard]] Echo echoAfter(std::span<const Lag> lags) const {
        const double part = widthOf(lags) / widthOf(quietLags);
        const double chance = part * countAfter(quietLags);
        const double overlap = overlapWithin(lags.front().to - lags.front().from);
        return {(countAfter(lags) - chance) / failures(), std::sqrt(overlap * chance * (1 + part) + 1) / failures()};
    }

private:
    static double widthOf(std::span<const Lag> lags) {
        double width = 0;
        std::ranges::for_each(lags, [&](const Lag& lag) { width += static_cast<double>((lag.to - lag.from).count()); });
        return width;
    }

    /// Failures that lie close together count the same arrivals. This is how many do, for each.
    [[nodiscard]] double overlapWithin(milliseconds width) const {
        ptrdiff_t count = 0;
        for (const monitor::WallTime failed : m_failures) {
            count += std::ranges::upper_bound(m_failures, failed + width / 2) -
                     std::ranges::lower_bound(m_failures, failed - width / 2);
        }
        return static_cast<double>(count) / failures();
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
    double m_failingShare = 0;
};

} // namespace

Echoes echoesIn(const std::vector<LoggedTry>& log, std::string_view model) {
    const RouteLog route(log, model);
    if (route.failures() < 3) {
        return {};
    }
    const Echo first = route.echoAfter({&firstWait, 1});
    const Echo second = route.echoAfter({&secondWait, 1});
    const Echo hinted = route.echoAfter(hintedWaits);
    const double failing = route.failingShare();
    // The share of failures that are a request's first try, if it has at most so many.
    const double firstOfTwo = 1 / (1 + failing);
    const double firstOfThree = 1 / (1 + failing + failing * failing);
    // Twice the negative logarithm of the likelihood. Some callers wait otherwise, and some failures are not retried.
    const auto misfit = [](const Echo& echo, double expected) {
        const double variance = std::pow(echo.error, 2) + std::pow(0.15 * expected, 2);
        return std::pow(echo.share - expected, 2) / variance + std::log(variance);
    };
    // Of two accounts that are alike beforehand. Taking the better one would favour whichever has more accounts.
    const auto either = [](double one, double other) {
        return std::min(one, other) - 2 * std::log((1 + std::exp(-std::abs(one - other) / 2)) / 2);
    };
    const auto misfitOf = [&](double ofFirstTries, double ofSecondTries) {
        return either(misfit(first, ofFirstTries) + misfit(second, ofSecondTries) + misfit(hinted, 0),
                      misfit(first, 0) + misfit(second, 0) + misfit(hinted, ofFirstTries + ofSecondTries));
    };
    // What is too long fails on every try.
    const double once = either(misfitOf(firstOfTwo, 0), misfitOf(0.5, 0));
    const double twice = either(misfitOf(firstOfThree, failing * firstOfThree), misfitOf(1.0 / 3, 1.0 / 3));
    return {once + 2 * std::log(oddsForTheDefault) < twice ? 1 : lab::Caller().retries,
            (misfitOf(0, 0) - either(once, twice)) / 2};
}

} // namespace spillway::twin
