#include "scripted/arrivals.h"

#include "scripted/time_sampler.h"

#include <boost/random/exponential_distribution.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace spillway::lab {

/// Draws what stays with a request over all its tries.
class RequestSampler {
public:
    explicit RequestSampler(const Traffic& traffic)
        : m_stream(traffic.stream), m_firstToken(traffic.size.firstToken), m_rest(traffic.size.rest) {}

    void drawInto(Arrival& arrival) const {
        // Tries count from 1, so this stream is free.
        engine::Random random = arrival.random.fork(0);
        arrival.streams = random.unit() < m_stream;
        arrival.firstTokenNs = m_firstToken.draw(engine::Random(random()));
        arrival.restNs = m_rest.draw(engine::Random(random()));
    }

private:
    double m_stream;
    TimeSampler m_firstToken;
    TimeSampler m_rest;
};

/// A rate, a burst, a trace or agents.
class Arrivals::Source {
public:
    virtual ~Source() = default;
    /// Moves `next` on; after the last its time is `never`.
    virtual void advance() = 0;

    Arrival next;
    engine::Random random;
    /// Null if all its requests stream and have no size.
    std::unique_ptr<RequestSampler> sampler;
};

namespace {

class PoissonSource final : public Arrivals::Source {
public:
    PoissonSource(const Traffic& traffic, Duration length)
        : m_steps(traffic.steps()), m_scale(traffic.scale), m_length(length) {}

    void advance() override {
        double owed = boost::random::exponential_distribution<>()(random);
        for (; m_step < m_steps.size(); ++m_step) {
            const Duration end = m_step + 1 < m_steps.size() ? m_steps[m_step + 1].at : m_length;
            const double perNanosecond = m_steps[m_step].rate * m_scale * 1e-9;
            m_now = std::max(m_now, m_steps[m_step].at);
            const double left = perNanosecond * static_cast<double>((end - m_now).count());
            if (owed < left) {
                m_now += Duration(static_cast<int64_t>(owed / perNanosecond));
                next.at = TimePoint(m_now);
                return;
            }
            owed -= std::max(left, 0.0);
        }
        next.at = never;
    }

private:
    const std::vector<RateStep>& m_steps;
    double m_scale;
    Duration m_length;
    size_t m_step = 0;
    Duration m_now{};
};

class BurstSource final : public Arrivals::Source {
public:
    BurstSource(const Burst& burst, double scale)
        : m_burst(burst), m_size(std::llround(static_cast<double>(burst.requests) * scale)), m_start(burst.at) {}

    void advance() override {
        if (m_sent == m_size && m_burst.every) {
            m_start += *m_burst.every;
            m_sent = 0;
        }
        next.at = m_sent < m_size ? TimePoint(m_start + m_burst.over / m_size * m_sent++) : never;
    }

private:
    Burst m_burst;
    int64_t m_size;
    Duration m_start;
    int64_t m_sent = 0;
};

/// Scaling down drops rows at random. Scaling up repeats each row through the time until the next.
class TraceSource final : public Arrivals::Source {
public:
    explicit TraceSource(const Traffic& traffic) : m_traffic(traffic), m_rows(*traffic.trace->rows) {}

    void advance() override {
        while (m_sent == m_copies) {
            if (m_nextRow == m_rows.size()) {
                next.at = never;
                return;
            }
            startRow(m_rows[m_nextRow++]);
        }
        const Duration at = m_rows[m_nextRow - 1].at;
        const Duration gap = m_nextRow < m_rows.size() ? m_rows[m_nextRow].at - at : Duration();
        next.at = TimePoint(at + gap / m_copies * m_sent++);
    }

private:
    void startRow(const TraceRow& row) {
        m_copies = static_cast<int64_t>(m_traffic.scale + random.unit());
        m_sent = 0;
        next.inputTokens =
            row.inputTokens >= 0 ? row.inputTokens : static_cast<int32_t>(m_traffic.inputTokens.value_or(0));
        next.outputTokens =
            row.outputTokens >= 0 ? row.outputTokens : static_cast<int32_t>(m_traffic.outputTokens.value_or(0));
        if (m_traffic.trace->usesRecordedTimes) {
            next.headersMs = row.firstTokenMs;
            next.bodyMs = row.bodyMs;
        }
    }

    const Traffic& m_traffic;
    const TraceRows& m_rows;
    size_t m_nextRow = 0;
    int64_t m_copies = 0;
    int64_t m_sent = 0;
};

/// An agent's requests form a chain of random streams, so its n-th is the same whenever it is asked.
class AgentSource final : public Arrivals::Source {
public:
    explicit AgentSource(const Traffic& traffic)
        : m_unstarted(traffic.scaledAgents()), m_thinkTime(traffic.thinkTime) {}

    void advance() override {
        if (m_unstarted == 0) {
            m_due.erase(m_due.begin());
        }
        // Each starts somewhere in its thinking, so that they do not ask in step.
        for (; m_unstarted > 0; --m_unstarted) {
            engine::Random agent = random.fork(static_cast<uint64_t>(m_unstarted));
            const double left = agent.unit();
            const Duration first = boundedTime(left * m_thinkTime.draw(engine::Random(agent())));
            m_due.emplace(TimePoint(first), engine::Random(agent()));
        }
        showNext();
    }

    void askAgain(const Arrival& request, TimePoint end) {
        // A label that no try has.
        engine::Random agent = request.random.fork(UINT64_MAX);
        const TimePoint thought = end + boundedTime(m_thinkTime.draw(engine::Random(agent())));
        m_due.emplace(std::max(thought, request.at + shortestAgentTurn), engine::Random(agent()));
        showNext();
    }

private:
    void showNext() {
        next.isOfAgent = true;
        next.at = m_due.empty() ? never : m_due.begin()->first;
        next.random = m_due.empty() ? engine::Random() : m_due.begin()->second;
    }

    int64_t m_unstarted;
    TimeSampler m_thinkTime;
    std::multimap<TimePoint, engine::Random> m_due;
};

} // namespace

Arrivals::Arrivals(const Scenario& scenario, uint64_t seed)
    : m_random(engine::Random(seed).fork(0)), m_end(scenario.length()) {
    for (uint32_t index = 0; index < scenario.traffic.size(); ++index) {
        const Traffic& traffic = scenario.traffic[index];
        const auto add = [&](std::unique_ptr<Source> source) {
            source->next = {.traffic = index,
                            .route = static_cast<uint32_t>(scenario.routeOf(traffic.model).value()),
                            .inputTokens = static_cast<int32_t>(traffic.inputTokens.value_or(0)),
                            .outputTokens = static_cast<int32_t>(traffic.outputTokens.value_or(0)),
                            .maxTokens = static_cast<int32_t>(traffic.maxTokens.value_or(0))};
            if (traffic.stream < 1 || traffic.size != Traffic::Size()) {
                source->sampler = std::make_unique<RequestSampler>(traffic);
            }
            source->random = engine::Random(seed).fork(1).fork(index);
            source->advance();
            m_sources.push_back(std::move(source));
        };
        if (traffic.trace && !traffic.trace->steps) {
            add(std::make_unique<TraceSource>(traffic));
        } else {
            add(std::make_unique<PoissonSource>(traffic, m_end.time_since_epoch()));
        }
        for (const Burst& burst : traffic.bursts) {
            add(std::make_unique<BurstSource>(burst, traffic.scale));
        }
        m_agentSources.push_back(m_sources.size());
        if (traffic.agents) {
            add(std::make_unique<AgentSource>(traffic));
        }
    }
    m_times.assign(2 * std::bit_ceil(m_sources.size()), never);
    m_winners.resize(m_times.size());
    for (size_t source = 0; source < m_sources.size(); ++source) {
        replay(source);
    }
}

Arrivals::~Arrivals() = default;

Arrival Arrivals::take() {
    Source& source = *m_sources[m_winners[1]];
    Arrival arrival = source.next;
    arrival.number = ++m_taken;
    if (!arrival.isOfAgent) {
        arrival.random = m_random.fork(++m_planned);
    }
    if (source.sampler) {
        source.sampler->drawInto(arrival);
    }
    source.advance();
    replay(m_winners[1]);
    return arrival;
}

void Arrivals::askAgain(const Arrival& request, TimePoint end) {
    const size_t source = m_agentSources[request.traffic];
    static_cast<AgentSource&>(*m_sources[source]).askAgain(request, end);
    replay(source);
}

void Arrivals::replay(size_t source) {
    size_t node = m_times.size() / 2 + source;
    TimePoint earliest = m_times[node] = m_sources[source]->next.at;
    m_winners[node] = source;
    for (; node > 1; node /= 2) {
        const TimePoint rival = m_times[node ^ 1U];
        // The left one wins a tie.
        const auto loses = static_cast<size_t>(rival - Duration(node % 2) < earliest);
        m_winners[node / 2] = m_winners[node ^ loses];
        m_times[node / 2] = earliest = std::min(earliest, rival);
    }
    m_nextTime = m_times[1] < m_end ? m_times[1] : never;
}

} // namespace spillway::lab
