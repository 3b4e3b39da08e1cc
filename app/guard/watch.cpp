#include "guard/watch.h"

#include "base/translate.h"
#include "guard/wording.h"
#include "monitor/diagnosis/diagnosis.h"
#include "policy/changes.h"
#include "twin/twin.h"

#include <algorithm>
#include <array>

namespace spillway::guard {
namespace {

using namespace std::chrono_literals;
using monitor::ReadingsView;
using monitor::WallTime;

/// In deviations. A watch looks hundreds of times, so a decline that nothing foretold must lie far beyond chance.
constexpr double sureIfForetold = 3;
constexpr double sureByItself = 4;
/// What the old policy must be expected to win back, of all requests and of one route's.
constexpr double worthARevert = 0.03;
constexpr double worthARevertOfRoute = 0.06;
/// A save is not called harmless while it may have lost this much.
constexpr double mostUnnoticedLoss = 0.05;
constexpr double fewestRequests = 50;
/// How long after a write the gateways' next poll may come.
constexpr auto longestPoll = 10s;

/// Gross harm shows in a short stretch, and slight harm in a long one. The surest come first.
std::vector<Decline> declinesSince(const Baseline& baseline, ReadingsView since) {
    std::vector<Decline> all;
    size_t judged = 0;
    for (auto length = 10s; judged < since.size(); length *= 2) {
        const ReadingsView stretch = within(since, since.back()->to - length);
        if (std::exchange(judged, stretch.size()) < stretch.size()) {
            std::ranges::move(baseline.declinesIn(stretch, sureIfForetold), std::back_inserter(all));
        }
    }
    std::ranges::stable_sort(all, [](const Decline& one, const Decline& other) {
        return std::pair(one.kind, other.deviations) < std::pair(other.kind, one.deviations);
    });
    return all;
}

bool explains(const Forecast& forecast, const Decline& decline) {
    const Prospect& prospect = forecast.prospectOf(decline.model);
    const bool loses =
        prospect.losesRequests() && prospect.cost() >= (decline.model.empty() ? worthARevert : worthARevertOfRoute);
    const bool stalls = (prospect.pilesUp() || prospect.slowsDown()) && !prospect.tradesTime();
    return loses || (decline.kind != Decline::Kind::Loss && stalls);
}

const Decline* firstExplained(const Forecast& forecast, const std::vector<Decline>& declines) {
    const auto found = std::ranges::find_if(declines, [&](const Decline& each) { return explains(forecast, each); });
    return found != declines.end() ? &*found : nullptr;
}

/// Whether the twin loses at least that part of what was lost.
bool losesPartOf(const Outlook& outlook, const Decline& loss, double part) {
    return outlook.backlogGrows || outlook.success < loss.before - part * (loss.before - loss.since);
}

/// A twin that does well under both policies has not found what is wrong, so it clears nothing.
bool reproduces(const Forecast& forecast, const Decline& decline, const Baseline& baseline) {
    const Outlook& outlook = forecast.prospectOf(decline.model).after;
    if (decline.kind == Decline::Kind::Loss) {
        return losesPartOf(outlook, decline, 0.25);
    }
    const double usual = decline.kind == Decline::Kind::Latency ? decline.before : baseline.meanSeconds();
    return outlook.backlogGrows || !outlook.mean || toSeconds(*outlook.mean) > 1.3 * usual ||
           outlook.success < baseline.figures().success.value_or(1) - worthARevert;
}

/// Monitor's word on it.
std::string causeIn(const twin::Evidence& evidence) {
    const monitor::Reading& last = *evidence.readings.back();
    const monitor::Diagnosis diagnosis =
        monitor::diagnose(evidence.readings, {}, evidence.setup, last.to, last.to - last.from);
    const auto named =
        std::ranges::find_if(diagnosis.causes, [](const auto& cause) { return cause.provider.has_value(); });
    return named != diagnosis.causes.end() ? named->text : std::string();
}

double endedIn(ReadingsView readings) {
    const monitor::Ledger ledger = monitor::Ledger::of(monitor::joined(readings).counts);
    return ledger.succeeded + ledger.lost();
}

} // namespace

Watch::Watch(WallTime at, const policy::Policy& from, const policy::Policy& to)
    : m_at(at), m_from(from), m_to(to), m_saves{{at, to}} {}

void Watch::noteLaterSave(WallTime at, const policy::Policy& policy) {
    m_saves[std::max(at, m_saves.rbegin()->first + 1ms)] = policy;
    m_ifNothingElseChanged.reset();
    m_opinion = Opinion::None;
    m_askAgainAt = {};
}

Watch::Stretches Watch::divide(const twin::Evidence& evidence) const {
    // What came before an earlier save says nothing of the policy that this one replaced.
    WallTime start = m_at - longestBefore;
    for (const auto& [time, policy] : evidence.policyChanges) {
        start = policy == m_from && time < m_at ? std::max(start, time + longestPoll) : start;
    }
    Stretches stretches{.before = within(evidence.readings, start, m_at), .since = within(evidence.readings, m_at)};
    const auto reload =
        std::ranges::find_if(stretches.since, [](const auto& each) { return each->counts.reloads > 0; });
    stretches.hasTakenEffect = m_isRolledOut || reload != stretches.since.end();
    if (reload != stretches.since.end() && (*reload)->from < m_at + longestPoll) {
        stretches.since = {reload, stretches.since.end()};
    }
    return stretches;
}

/// The twin of those readings, without the watched change and with it.
Result<Forecast> Watch::counterfactual(const twin::Evidence& evidence, ReadingsView readings,
                                       const lab::Job& job) const {
    twin::Evidence part = evidence;
    part.readings = {readings.begin(), readings.end()};
    std::erase_if(part.policyChanges, [&](const auto& change) { return change.first >= readings.back()->to; });
    // Readings count a caller's retry as a request, so the twin must too.
    part.callerRetries = {.usual = 0};
    const policy::Policy& inForce = m_saves.rbegin()->second;
    return twin::learn(part, twin::Purpose::Present, job).and_then([&](const twin::Twin& learnt) {
        return Forecast::of(learnt.scenario, policy::merge(m_to, inForce, m_from).merged, inForce, job);
    });
}

const Decline* Watch::foretold(const std::vector<Decline>& declines, const twin::Evidence& evidence,
                               ReadingsView before, const lab::Job& job) {
    if (!m_ifNothingElseChanged) {
        m_ifNothingElseChanged = counterfactual(evidence, before, job);
    }
    return *m_ifNothingElseChanged ? firstExplained(**m_ifNothingElseChanged, declines) : nullptr;
}

bool Watch::isBlamed(const std::vector<Decline>& declines, const twin::Evidence& evidence, const Stretches& stretches,
                     const Baseline& baseline, const lab::Job& job) {
    const WallTime now = stretches.since.back()->to;
    const Decline& worst = declines.front();
    const Result<Forecast> present =
        counterfactual(evidence, within(evidence.readings, stretches.before.front()->from), job);
    Opinion opinion = Opinion::Puzzled;
    if (present && firstExplained(*present, declines) != nullptr) {
        // What it cannot explain must not outweigh what it can.
        const bool isCredible =
            worst.kind != Decline::Kind::Loss || losesPartOf(present->prospectOf(worst.model).after, worst, 0.5);
        opinion = isCredible ? Opinion::Blames : Opinion::Puzzled;
    } else if (present && worst.kind != Decline::Kind::Loss && present->prospectOf(worst.model).tradesTime()) {
        opinion = Opinion::Trade;
    } else if (present && reproduces(*present, worst, baseline)) {
        opinion = Opinion::Clears;
        m_grounds = sentences({causeIn(evidence), describeAlibi(present->prospectOf(worst.model), worst.kind)});
    }
    // A twin of a few seconds of trouble is rough, so one opinion convicts nobody.
    const bool isConfirmed = opinion == Opinion::Blames && m_opinion == Opinion::Blames;
    // Trouble that is ending, or that it cannot follow, leaves its earlier word standing.
    m_opinion = opinion == Opinion::Puzzled && m_opinion == Opinion::Clears ? m_opinion : opinion;
    m_askAgainAt = now + (opinion == Opinion::Blames ? 4s : 4s * (1 << std::min(m_opinions++ / 2, 3)));
    return isConfirmed;
}

std::string Watch::whyUnproven(const Baseline& baseline, const Stretches& stretches, WallTime now) const {
    const monitor::Reading all = monitor::joined(stretches.since);
    const double period = all.seconds() / static_cast<double>(stretches.since.size());
    double whole = 0;
    for (const auto& reading : stretches.since) {
        whole += reading->partial ? 0 : reading->seconds();
    }
    if (whole < 0.8 * (toSeconds(now - all.from) - period) || monitor::missingSeries(all.counts)) {
        return translate("Guard", "Too many readings are missing.");
    }
    if (!stretches.hasTakenEffect) {
        return translate("Guard", "No gateway has been seen to take up the new policy.");
    }
    if (endedIn(stretches.before) < fewestRequests || endedIn(stretches.since) < fewestRequests) {
        return translate("Guard", "There has been too little traffic to tell.");
    }
    if (baseline.mostHiddenLoss(stretches.since) > mostUnnoticedLoss) {
        return translate("Guard", "Success varies too much to rule out harm.");
    }
    return {};
}

Finding Watch::look(twin::Evidence evidence, WallTime now, const lab::Job& job) {
    const Stretches stretches = divide(evidence);
    if (stretches.before.empty()) {
        return {.text = translate("Guard", "There are no readings from before the save to compare with.")};
    }
    const Baseline baseline(stretches.before, evidence.gateways, evidence.setup);
    Finding finding{.before = baseline.figures()};
    if (stretches.since.empty()) {
        finding.text = translate("Guard", "No gateway has been read since the save.");
        return finding;
    }
    // The first reading is partly of the old policy.
    finding.since = baseline.figuresOf(stretches.since.subspan(stretches.since.size() > 1 ? 1 : 0));

    const monitor::Reading& first = *stretches.since.front();
    evidence.policyChanges = m_saves;
    evidence.policyChanges.erase(m_at);
    // It took effect somewhere in that reading.
    evidence.policyChanges[first.to - (first.to - std::max(m_at, first.from)) / 2] = m_to;
    evidence.setup.policy = m_from;
    evidence.setup.workers.reset();
    if (m_from.queueEnabled()) {
        evidence.setup.workers = evidence.setup.honoursWorkers ? m_from.workers() : 1;
    }

    const auto harmful = [&](const Decline& decline) {
        finding.verdict = Verdict::Harmful;
        finding.hasDecline = true;
        finding.text = describe(decline, baseline.ledger());
        return finding;
    };
    std::vector<Decline> declines = declinesSince(baseline, stretches.since);
    if (const Decline* decline = declines.empty() ? nullptr : foretold(declines, evidence, stretches.before, job)) {
        return harmful(*decline);
    }
    std::erase_if(declines, [](const Decline& decline) { return decline.deviations < sureByItself; });
    if (!declines.empty()) {
        const WallTime latest = stretches.since.back()->to;
        const bool goesOn = !baseline.declinesIn(within(stretches.since, latest - 30s), sureIfForetold).empty();
        const bool isDue = latest >= m_askAgainAt && (goesOn || m_opinion == Opinion::None);
        if (isDue && isBlamed(declines, evidence, stretches, baseline, job)) {
            return harmful(declines.front());
        }
        if (m_opinion != Opinion::Trade || declines.front().kind == Decline::Kind::Loss) {
            finding.hasDecline = true;
            finding.verdict = m_opinion == Opinion::Clears ? Verdict::Unrelated : Verdict::Undecided;
            finding.text = sentences({describe(declines.front(), baseline.ledger()),
                                      m_opinion == Opinion::Clears
                                          ? m_grounds
                                          : translate("Guard", "The twin cannot tell whether the save is the cause.")});
            return finding;
        }
    }
    finding.text = whyUnproven(baseline, stretches, now);
    finding.verdict = finding.text.empty() ? Verdict::Kept : Verdict::Undecided;
    return finding;
}

} // namespace spillway::guard
