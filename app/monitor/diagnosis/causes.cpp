#include "monitor/diagnosis/causes.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"

#include <algorithm>

namespace spillway::monitor {
namespace {

using Kind = objective::Reason::Kind;

std::string quotedName(const std::string& name) {
    return translate("Monitor", "“{0}”").with(printable(name));
}

std::string quotedNames(const std::vector<std::string>& names) {
    std::vector<std::string> items(names.size());
    std::ranges::transform(names, items.begin(), quotedName);
    return localList(items, 3);
}

std::string shareInWords(double share) {
    return localPercent(share, share < 0.1 ? 1 : 0);
}

/// One provider in trouble.
class Culprit {
public:
    Culprit(const std::string& name, const Diagnosis& diagnosis, const Findings& findings, const Setup& setup)
        : m_name(name), m_provider(diagnosis.figures.providers.at(name)), m_condition(diagnosis.providers.at(name)),
          m_diagnosis(diagnosis), m_counts(findings.look.all.counts), m_setup(setup) {
        const auto& routes = diagnosis.figures.routes;
        const double allowed = 1 - setup.objective.requiredSuccess();
        std::ranges::copy_if(m_provider.routes, std::back_inserter(m_harmed), [&](const std::string& model) {
            return routes.at(model).success().value_or(0) < 1 - allowed || findings.lateRoutes.contains(model);
        });
        std::erase_if(m_harmed, [&](const std::string& model) { return routes.at(model).requests <= 0; });
        std::ranges::stable_sort(m_harmed, std::greater(),
                                 [&](const std::string& model) { return routes.at(model).unserved; });
    }

    [[nodiscard]] bool doesHarm() const {
        return m_condition != Condition::PassedOver && (!m_harmed.empty() || m_provider.routes.empty());
    }

    [[nodiscard]] Cause cause() const {
        std::string text = symptom();
        if (m_diagnosis.figures.guessed && m_provider.missing > m_provider.failed + m_provider.shed) {
            text = translate("Monitor", "The metrics do not label these requests, so this is a guess: {0}").with(text);
        }
        for (const std::string& sentence : {callers(), remedy()}) {
            text += sentence.empty() ? "" : ' ' + sentence;
        }
        return {.text = text,
                .route = m_harmed.empty() ? std::nullopt : std::optional(m_harmed.front()),
                .provider = m_name};
    }

    [[nodiscard]] Cause remark() const {
        return {.text = symptom() + ' ' + translate("Monitor", "So far this does not cost the objective."),
                .provider = m_name};
    }

private:
    [[nodiscard]] bool isNeverRetried() const {
        return m_counts.retries + m_counts.cooldowns + m_counts.breakersOpened <= 0 && m_setup.policy &&
               m_setup.policy->maxRetries() > 0;
    }

    [[nodiscard]] bool onlyLosesCallers() const {
        const Breakdown& figures = m_diagnosis.figures;
        return m_condition == Condition::Slow && figures.ledger.abandoned > figures.unserved() / 2;
    }

    /// Where queues are hidden, the two look the same unless the trouble was seen to begin or the queue stays full.
    [[nodiscard]] bool mayOnlyBeBehind() const {
        if (m_harmed.empty() || m_counts.showsQueues || m_diagnosis.usual.seconds) {
            return false;
        }
        const std::string& model = m_harmed.front();
        return answersNearPatience(entryOf(m_diagnosis.usual.counts.routes, model).firstByte,
                                   m_diagnosis.figures.routes.at(model)) >= 5;
    }

    [[nodiscard]] std::string symptom() const {
        const std::string name = quotedName(m_name);
        switch (m_condition) {
        case Condition::NotAnswering:
            return (mayOnlyBeBehind() ? translate("Monitor", "{0} has stopped answering, or its queue has grown longer "
                                                             "than callers wait, as its slow answers before suggest.")
                                      : translate("Monitor", "{0} has stopped answering."))
                .with(name);
        case Condition::Unreachable:
            return translate("Monitor", "{0} cannot be reached: connections to it fail.").with(name);
        case Condition::TimingOut:
            return translate("Monitor", "Calls to {0} time out or get no response.").with(name);
        case Condition::Failing:
            return (isNeverRetried()
                        ? translate("Monitor",
                                    "{0} gives errors that are never retried, such as 400, or breaks off its answers.")
                        : translate("Monitor", "{0} answers with errors, such as 5xx or 429."))
                .with(name);
        case Condition::Overloaded:
            return (m_provider.shed > 0
                        ? translate("Monitor",
                                    "The queue for {0} is full: it gets more requests than its workers can send.")
                        : translate("Monitor", "Requests queue up for {0}: it gets more than its workers can send."))
                .with(name);
        case Condition::Slow:
            return (onlyLosesCallers() ? translate("Monitor", "{0} takes longer than its callers wait.")
                                       : translate("Monitor", "{0} is slow."))
                .with(name);
        default:
            return translate("Monitor", "{0} is being passed over, as a provider is after failures.").with(name);
        }
    }

    [[nodiscard]] std::string callers() const {
        if (m_harmed.empty() || onlyLosesCallers()) {
            return {};
        }
        const RouteFigures& route = m_diagnosis.figures.routes.at(m_harmed.front());
        if (route.abandoned < 0.1 * route.requests) {
            return {};
        }
        // Where they are timed and nothing else took any time, the sum is their patience.
        if (!m_counts.showsQueues && route.success() < 0.01 &&
            m_diagnosis.figures.ledger.unanswered < 0.05 * route.abandoned) {
            const std::chrono::duration<double, std::milli> patience(route.times.latency.sumMs / route.abandoned);
            return translate("Monitor", "Callers give up after about {0}.").with(localSpan(patience));
        }
        return translate("Monitor", "Callers give up waiting.");
    }

    [[nodiscard]] std::string remedy() const {
        if (m_condition == Condition::NotAnswering && mayOnlyBeBehind()) {
            return translate("Monitor", "If it is the queue, turning that off would help, and so would more gateways.");
        }
        if (m_condition == Condition::Overloaded || m_condition == Condition::Slow) {
            return remedyForDelay();
        }
        if (m_condition == Condition::Failing && isNeverRetried()) {
            return translate("Monitor", "No policy setting helps.");
        }
        if (m_condition == Condition::TimingOut) {
            return translate("Monitor", "If it is only slow, a longer timeout would let those calls finish.");
        }
        std::vector<std::string> alone;
        std::ranges::copy_if(m_harmed, std::back_inserter(alone), [&](const std::string& model) {
            return m_diagnosis.figures.routes.at(model).providers.size() == 1;
        });
        if (!alone.empty()) {
            return translate("Monitor",
                             "It is the only target of {0}, so no policy setting helps; a second target would.")
                .with(quotedNames(alone));
        }
        if (m_harmed.empty()) {
            return translate(
                "Monitor",
                "Its routes are not visible to this account, so whether a policy setting helps is not known.");
        }
        return remedyByOtherTargets();
    }

    [[nodiscard]] std::string remedyByOtherTargets() const {
        const std::string routes = quotedNames(m_harmed);
        const auto isWell = [&](const std::string& peer) {
            return m_diagnosis.providers.at(peer) < Condition::PassedOver;
        };
        if (std::ranges::none_of(m_diagnosis.figures.routes.at(m_harmed.front()).providers, isWell)) {
            return translate("Monitor", "The other targets of {0} are in trouble too, so no policy setting helps.")
                .with(routes);
        }
        return (m_condition == Condition::NotAnswering
                    ? translate("Monitor", "The policy can help: a shorter timeout would send requests for {0} to "
                                           "another target sooner.")
                    : translate("Monitor",
                                "The policy can help: more retries would send requests for {0} to another target."))
            .with(routes);
    }

    [[nodiscard]] std::string remedyForDelay() const {
        const bool queues = m_condition == Condition::Overloaded || m_provider.shed > 0 ||
                            (m_provider.queue ? m_provider.queue->waiting.last > 0
                                              : m_setup.workers && m_diagnosis.figures.backlog > 0);
        if (!queues) {
            return translate("Monitor", "No policy setting makes it faster.");
        }
        return m_setup.honoursWorkers
                   ? translate("Monitor",
                               "The policy can help: more workers, if the provider has room for more calls at once.")
                   : translate("Monitor", "This release sends it one call at a time, whatever Workers says. Turning "
                                          "the queue off would help, and so would more gateways.");
    }

    const std::string& m_name;
    const ProviderFigures& m_provider;
    Condition m_condition;
    const Diagnosis& m_diagnosis;
    const metrics::Counts& m_counts;
    const Setup& m_setup;
    /// Its routes that miss the objective, the worst first.
    std::vector<std::string> m_harmed;
};

/// For trouble that points to no provider: the fate that most of its requests met.
Cause commonestFate(const Findings& findings) {
    const Breakdown& figures = findings.look.figures;
    const Ledger& ledger = figures.ledger;
    const std::array<std::pair<double, std::string>, 5> fates{{
        {ledger.abandoned, translate("Monitor", "Callers give up before their answer comes.")},
        {ledger.noTarget,
         translate("Monitor", "Requests run out of targets, because providers answer with errors such as 5xx or 429.")},
        {ledger.failed, translate("Monitor", "Providers answer with errors, or not at all.")},
        {ledger.shed, translate("Monitor", "Full queues shed requests.")},
        {figures.backlog, translate("Monitor", "Requests arrive faster than they end.")},
    }};
    const auto* const commonest = std::ranges::max_element(fates, {}, [](const auto& fate) { return fate.first; });
    const Trouble& trouble = findings.troubles.front();
    const bool isLoss = trouble.kind == Kind::Success || trouble.kind == Kind::Backlog;
    return {.text = (isLoss ? commonest->second : trouble.text) + ' ' +
                    translate("Monitor", "The metrics do not yet show at which provider."),
            .route = trouble.route};
}

} // namespace

std::string summaryOf(const Findings& findings) {
    const Breakdown& figures = findings.look.figures;
    const Trouble& trouble = findings.troubles.front();
    if (trouble.kind == Kind::P99 || trouble.kind == Kind::FirstTokenP99) {
        return translate("Monitor", "{0} of requests are slower than the objective allows.")
            .with(shareInWords(trouble.share));
    }
    if (trouble.route) {
        return translate("Monitor", "{0} of the requests for {1} are not served.")
            .with(shareInWords(trouble.share), quotedName(*trouble.route));
    }
    const std::string lost = shareInWords(figures.ledger.lost() / figures.requests());
    const std::string piled = shareInWords(figures.backlog / figures.requests());
    if (figures.backlog <= 0) {
        return translate("Monitor", "{0} of requests are lost.").with(lost);
    }
    return figures.ledger.lost() > 0
               ? translate("Monitor", "{0} of requests are lost, and {1} pile up unanswered.").with(lost, piled)
               : translate("Monitor", "{0} of requests pile up unanswered.").with(piled);
}

void explainTrouble(Diagnosis& diagnosis, const Findings& findings, const Setup& setup) {
    std::vector<std::string> names;
    for (const auto& [name, condition] : diagnosis.providers) {
        if (condition >= Condition::PassedOver) {
            names.push_back(name);
        }
    }
    std::ranges::stable_sort(names, std::greater(), [&](const std::string& name) {
        const ProviderFigures& provider = diagnosis.figures.providers.at(name);
        return provider.failed + provider.shed + provider.missing;
    });
    for (const std::string& name : names) {
        const Culprit culprit(name, diagnosis, findings, setup);
        if (!findings.troubles.empty() && culprit.doesHarm()) {
            diagnosis.causes.push_back(culprit.cause());
        } else {
            diagnosis.remarks.push_back(culprit.remark());
        }
    }
    if (diagnosis.causes.empty() && !findings.troubles.empty()) {
        diagnosis.causes.push_back(commonestFate(findings));
    }
}

} // namespace spillway::monitor
