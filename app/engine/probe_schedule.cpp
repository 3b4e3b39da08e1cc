#include "engine/probe_schedule.h"

#include <algorithm>
#include <utility>

namespace spillway::engine {
namespace {

constexpr int longestPauseInSweeps = 8;

} // namespace

void ProbeSchedule::configure(const HealthCheckSettings& settings, std::vector<Provider*> providers) {
    m_configured = settings;
    m_providers = std::move(providers);
}

std::optional<ProbeSchedule::Probe> ProbeSchedule::takeDue(TimePoint now) {
    if (m_isOff && m_configured.enabled) {
        // While they are off, Rolter looks at the switch once an interval.
        const Duration late = std::max(now - m_nextSweep, Duration::zero());
        m_nextSweep += (late + m_settings.interval - Duration(1)) / m_settings.interval * m_settings.interval;
        m_isOff = false;
    }
    if (!m_isOff && now >= m_nextSweep) {
        startSweep(now);
    }
    while (m_delayed > 0) {
        const auto turn = std::ranges::min_element(m_turns.begin(), m_turns.begin() + static_cast<ptrdiff_t>(m_delayed),
                                                   {}, &Turn::at);
        if (turn->at > now) {
            break;
        }
        Provider* provider = turn->provider;
        m_turns.erase(turn);
        --m_delayed;
        if (const auto place = std::ranges::find(m_providers, provider); place != m_providers.end()) {
            ++m_underWay;
            return Probe{provider, static_cast<size_t>(place - m_providers.begin()), m_settings.timeout};
        }
        startTurns(now);
    }
    return std::nullopt;
}

void ProbeSchedule::ended(const Probe& probe, int status, TimePoint now) {
    Provider& provider = *probe.provider;
    // A provider that turns the probe away, as with 401, is still up.
    const bool passed = status > 0 && status < 500;
    if (status == 429) {
        provider.probePause = std::clamp(2 * provider.probePause, 1, longestPauseInSweeps);
        provider.sweepsToSitOut = provider.probePause;
    } else if (passed) {
        provider.probePause = 0;
    }
    if (provider.health.record(m_settings, passed)) {
        ++(passed ? m_providersRecovered : m_providersDown);
    }
    --m_underWay;
    startTurns(now);
}

TimePoint ProbeSchedule::nextDue() const {
    TimePoint due = m_isOff ? never : m_nextSweep;
    for (size_t index = 0; index < m_delayed; ++index) {
        due = std::min(due, m_turns[index].at);
    }
    return due;
}

void ProbeSchedule::skipPassingSweeps(TimePoint until) {
    const auto isSettled = [](const Provider* each) { return each->health.isSettled() && each->probePause == 0; };
    if (m_isOff || m_nextSweep >= until || m_settings != m_configured || !std::ranges::all_of(m_providers, isSettled)) {
        return;
    }
    std::vector<Duration> lanes(std::min(static_cast<size_t>(m_settings.concurrency), m_providers.size() + 1));
    for (const Provider* provider : m_providers) {
        *std::ranges::min_element(lanes) += delayOf(*provider);
    }
    const Duration period = std::ranges::max(lanes) + m_settings.interval;
    m_nextSweep = until == never ? never : m_nextSweep + (until - m_nextSweep) / period * period;
}

void ProbeSchedule::startSweep(TimePoint now) {
    m_settings = m_configured;
    m_isOff = !m_settings.enabled;
    m_nextSweep = never;
    for (Provider* provider : m_providers) {
        if (m_isOff) {
            provider->health = {};
            provider->probePause = provider->sweepsToSitOut = 0;
        } else if (provider->sweepsToSitOut > 0) {
            --provider->sweepsToSitOut;
        } else {
            m_turns.push_back({provider});
        }
    }
    startTurns(now);
}

void ProbeSchedule::startTurns(TimePoint now) {
    for (; m_delayed < m_turns.size() && std::cmp_less(m_delayed + m_underWay, m_settings.concurrency); ++m_delayed) {
        m_turns[m_delayed].at = now + delayOf(*m_turns[m_delayed].provider);
    }
    if (m_turns.empty() && m_underWay == 0) {
        m_nextSweep = now + m_settings.interval;
    }
}

Duration ProbeSchedule::delayOf(const Provider& provider) const {
    using std::chrono::milliseconds;
    const auto window =
        std::clamp(std::chrono::floor<milliseconds>(m_settings.interval / 4), milliseconds(1), milliseconds(2000));
    uint64_t hash = 0;
    for (const char letter : provider.name) {
        hash = hash * 31 + static_cast<uint8_t>(letter);
    }
    return milliseconds(hash % static_cast<uint64_t>(window.count()));
}

} // namespace spillway::engine
