#include "monitor/sources/prometheus/replay.h"

#include "base/translate.h"

#include <algorithm>

namespace spillway::monitor::prometheus {
namespace {

using namespace std::chrono_literals;

/// Samples that were sent on to a remote store arrive in several parts, and some may never do.
bool lacksSeries(const TargetScrapes& scrapes, TargetScrapes::const_iterator at) {
    if (at == scrapes.begin()) {
        return false;
    }
    const Scrape& scrape = at->second;
    const Scrape& before = std::prev(at)->second;
    const auto after = std::next(at);
    return scrape.page && scrape.series < before.series &&
           scrape.page->counts.requests >= before.page->counts.requests &&
           (after == scrapes.end() || scrape.series < after->second.series);
}

/// The last one after `from` and by `to` or, failing that, one that is at most `slack` late.
TargetScrapes::const_iterator scrapeFor(const TargetScrapes& scrapes, WallTime from, WallTime to,
                                        std::chrono::milliseconds slack) {
    auto chosen = scrapes.end();
    for (auto at = scrapes.upper_bound(from); at != scrapes.end() && at->first <= to + slack; ++at) {
        if ((at->first <= to || chosen == scrapes.end()) && !lacksSeries(scrapes, at)) {
            chosen = at;
        }
    }
    return chosen;
}

} // namespace

std::chrono::milliseconds Replay::periodOf(const Census& census) {
    constexpr auto shortest = 5s;
    const std::chrono::seconds interval = census.interval.value_or(shortest);
    return (shortest + interval - 1s) / interval * interval;
}

Replay::Replay(const Census& census, WallTime from)
    : m_period(periodOf(census)), m_slack(std::chrono::milliseconds(census.interval.value_or(1s)) / 4),
      m_round(from + ((census.latestScrape.value_or(census.at) - from) % m_period + m_period) % m_period),
      m_fleet(m_period) {}

Readings Replay::take(Scrapes scrapes) {
    for (auto& [gateway, targets] : scrapes) {
        for (auto& [target, fresh] : targets) {
            m_newest = fresh.empty() ? m_newest : std::max(m_newest, fresh.rbegin()->first);
            TargetScrapes& known = m_scrapes[gateway][target];
            fresh.merge(known);
            known = std::move(fresh);
        }
    }
    Readings readings;
    // A scrape bears the time at which it began, and appears when it ends, which is before the next one begins.
    while (m_newest >= m_round + m_period || (m_newest >= m_round - m_slack && hasWholeRound())) {
        playRound();
        if (auto reading = m_fleet.endRound(m_round)) {
            readings.push_back(std::make_shared<Reading>(std::move(*reading)));
        }
        m_round += m_period;
    }
    for (auto& [gateway, targets] : m_scrapes) {
        for (auto& [target, known] : targets) {
            known.erase(known.begin(), known.lower_bound(m_round - 3 * m_period));
        }
        std::erase_if(targets, [](const auto& target) { return target.second.empty(); });
    }
    std::erase_if(m_scrapes, [](const auto& gateway) { return gateway.second.empty(); });
    return readings;
}

std::optional<Replay::Choice> Replay::choose(const std::string& gateway) const {
    const auto targets = m_scrapes.find(gateway);
    if (targets == m_scrapes.end()) {
        return std::nullopt;
    }
    const auto played = m_played.find(gateway);
    const bool isKnown = played != m_played.end();
    const WallTime from = isKnown ? played->second.until : m_round - m_period - m_slack;
    // Two Prometheus servers need not agree on the time, so a gateway stays with one target while that reaches it.
    const auto rank = [&](const Choice& choice) {
        return std::tuple(choice.page != nullptr, isKnown && *choice.target == played->second.target, choice.time);
    };
    std::optional<Choice> best;
    for (const auto& [target, scrapes] : targets->second) {
        if (const auto at = scrapeFor(scrapes, from, m_round, isKnown ? m_slack : 0ms); at != scrapes.end()) {
            const Choice choice{&target, at->first, at->second.page};
            best = !best || rank(choice) > rank(*best) ? choice : best;
        }
    }
    return best;
}

bool Replay::hasWholeRound() const {
    return std::ranges::all_of(m_played, [this](const auto& played) { return choose(played.first).has_value(); });
}

void Replay::playRound() {
    std::set<std::string> staying;
    for (const auto& [gateway, targets] : m_scrapes) {
        const auto choice = choose(gateway);
        if (choice && choice->page) {
            m_fleet.take(gateway, choice->time, choice->page);
        } else if (choice) {
            m_fleet.fail(gateway, translate("Monitor", "Prometheus cannot scrape it."));
        }
        if (choice) {
            m_played[gateway] = {*choice->target, choice->time};
        }
        const auto isScrapedLater = [this](const auto& target) {
            return target.second.upper_bound(m_round) != target.second.end();
        };
        if (choice || std::ranges::any_of(targets, isScrapedLater)) {
            staying.insert(gateway);
        }
    }
    // Prometheus goes on trying a gateway that is down. One that it no longer tries has gone for good.
    for (const auto& [gateway, played] : m_played) {
        if (!staying.contains(gateway)) {
            m_fleet.forget(gateway);
        }
    }
    std::erase_if(m_played, [&](const auto& played) { return !staying.contains(played.first); });
}

} // namespace spillway::monitor::prometheus
