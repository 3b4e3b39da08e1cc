#include "scripted/provider_model.h"

#include <algorithm>

namespace spillway::lab {

ProviderModel::ProviderModel(const Provider& provider)
    : m_provider(provider), m_faults(provider.faults), m_headersAfter(provider.headersAfter),
      m_bodyFor(provider.bodyFor), m_limits(provider) {}

const Fault* ProviderModel::connectionFault(TimePoint now) {
    const auto& faults = m_faults.inForce(now);
    const auto found = std::ranges::find_if(faults, &Fault::blocksConnections);
    return found != faults.end() ? *found : nullptr;
}

Answer ProviderModel::answer(const Arrival& request, engine::Random random, int64_t open, TimePoint now) {
    const engine::Random headersRandom(random());
    const engine::Random bodyRandom(random());
    const bool isLimited = now.time_since_epoch() >= m_provider.limitsFrom;
    if (isLimited && m_provider.maxConcurrency && open >= *m_provider.maxConcurrency) {
        return {.status = 429, .retryAfter = m_provider.retryAfter};
    }
    Trouble trouble = troubleAt(random, now);
    if (trouble.failure) {
        return *trouble.failure;
    }
    if (isLimited && !m_limits.empty()) {
        if (const auto refusal = m_limits.charge(request, now)) {
            return *refusal;
        }
    }
    if (trouble.body == Answer::Kind::Silent && !request.streams) {
        return {.kind = Answer::Kind::Hang};
    }
    if (m_provider.slowsAbove && open >= *m_provider.slowsAbove) {
        trouble.slowdown *= static_cast<double>(open + 1) / static_cast<double>(*m_provider.slowsAbove);
    }
    const double headers = request.headersMs >= 0
                               ? request.headersMs * 1e6
                               : m_headersAfter.draw(headersRandom) +
                                     static_cast<double>(m_provider.perInputToken.count()) * request.inputTokens;
    const double body = request.bodyMs >= 0
                            ? request.bodyMs * 1e6
                            : m_bodyFor.draw(bodyRandom) +
                                  static_cast<double>(m_provider.perOutputToken.count()) * request.outputTokens;
    const double factor = trouble.slowdown * m_provider.pace;
    const Duration firstToken = boundedTime((headers + request.firstTokenNs) * factor);
    const Duration rest = boundedTime((body + request.restNs) * factor);
    return {.kind = trouble.body,
            .headersAfter = request.streams ? firstToken : firstToken + rest,
            .bodyFor = request.streams ? rest : Duration()};
}

Answer ProviderModel::healthCheck(engine::Random random, TimePoint now) {
    if (healthyUntil(now) > now) {
        return {};
    }
    return troubleAt(random.fork(++m_troubledChecks), now).failure.value_or(Answer());
}

ProviderModel::Probed ProviderModel::probe(engine::Random random, Duration timeout, TimePoint now) {
    if (const Fault* fault = connectionFault(now)) {
        return {0, fault->effect == Fault::Effect::Refuse ? now : now + timeout};
    }
    const Answer answer = healthCheck(random, now);
    if (answer.kind == Answer::Kind::Hang || answer.headersAfter >= timeout) {
        return {0, now + timeout};
    }
    return {answer.kind == Answer::Kind::Respond ? answer.status : 0, now + answer.headersAfter};
}

TimePoint ProviderModel::healthyUntil(TimePoint now) {
    const auto isHarmless = [](const Fault* fault) {
        return fault->effect == Fault::Effect::Slowdown || fault->effect == Fault::Effect::Cut ||
               fault->effect == Fault::Effect::Silence;
    };
    return std::ranges::all_of(m_faults.inForce(now), isHarmless) ? m_faults.nextChange() : now;
}

ProviderModel::Trouble ProviderModel::troubleAt(engine::Random random, TimePoint now) {
    Trouble trouble;
    for (const Fault* fault : m_faults.inForce(now)) {
        // Each fault keeps its own draw, whatever others are in force.
        if (random.after(static_cast<uint64_t>(fault - m_provider.faults.data())).unit() >= fault->share) {
            continue;
        }
        switch (fault->effect) {
        case Fault::Effect::Status:
            return {Answer{.status = fault->status, .headersAfter = fault->after, .retryAfter = fault->retryAfter}};
        case Fault::Effect::Hang:
            return {Answer{.kind = Answer::Kind::Hang}};
        case Fault::Effect::Reset:
            return {Answer{.kind = Answer::Kind::Reset, .headersAfter = fault->after}};
        case Fault::Effect::Slowdown:
            trouble.slowdown *= fault->slowdown;
            break;
        case Fault::Effect::Cut:
        case Fault::Effect::Silence:
            if (trouble.body == Answer::Kind::Respond) {
                trouble.body = fault->effect == Fault::Effect::Cut ? Answer::Kind::Cut : Answer::Kind::Silent;
            }
            break;
        case Fault::Effect::Refuse:
        case Fault::Effect::Stall:
            break;
        }
    }
    return trouble;
}

} // namespace spillway::lab
