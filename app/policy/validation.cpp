#include "policy/validation.h"

#include "base/translate.h"

namespace spillway::policy {
namespace {

bool inRange(const Policy& policy, Field field) {
    return policy[field] >= spec(field).min && policy[field] <= spec(field).max;
}

std::optional<Rule> brokenRule(const Policy& policy, Field field) {
    if (!inRange(policy, field)) {
        return Rule::Range;
    }
    if (field == Field::BackoffCap && policy.backoffCap() < policy.baseBackoff()) {
        return Rule::CapBelowBase;
    }
    if (field == Field::BlockTimeout && policy.backpressure() == Backpressure::Block && policy[field] == 0) {
        return Rule::BlockWithoutWait;
    }
    return std::nullopt;
}

} // namespace

Problems allProblems(const Policy& policy) {
    Problems problems;
    for (const FieldSpec& field : fields) {
        if (const auto rule = brokenRule(policy, field.field)) {
            problems.push_back({field.field, *rule});
        }
    }
    return problems;
}

Problems enabledProblems(const Policy& policy) {
    Problems problems = allProblems(policy);
    std::erase_if(problems, [&](const Problem& problem) { return !policy.isEnabled(problem.field); });
    return problems;
}

Problems updateProblems(const Policy& stored, const Policy& next) {
    Problems problems = allProblems(next);
    std::erase_if(problems, [&](const Problem& problem) {
        const Field field = problem.field;
        return !next.isEnabled(field) && next[field] == stored[field] && brokenRule(stored, field) == problem.rule;
    });
    return problems;
}

std::string describe(const Problem& problem, const Policy& policy, const NumberFormatter& formatter) {
    const auto number = [&](Value value) { return formatter ? formatter(value) : std::to_string(value); };
    const FieldSpec& field = spec(problem.field);
    switch (problem.rule) {
    case Rule::Range:
        return translate("Policy", "Enter a whole number from {0} to {1}.").with(number(field.min), number(field.max));
    case Rule::CapBelowBase:
        return translate("Policy", "The cap cannot be lower than the base backoff, {0} ms.")
            .with(number(policy[Field::BaseBackoff]));
    case Rule::BlockWithoutWait:
        return translate("Policy", "Block needs a timeout above 0, or callers could wait forever.");
    }
    return {};
}

std::string wireMessage(const Problem& problem) {
    const FieldSpec& field = spec(problem.field);
    switch (problem.rule) {
    case Rule::Range:
        return fmt::format("{} must be between {} and {}", field.key, field.min, field.max);
    case Rule::CapBelowBase:
        return fmt::format("{} must be greater than or equal to {}", field.key, spec(Field::BaseBackoff).key);
    case Rule::BlockWithoutWait:
        return fmt::format("{} must be greater than zero when {} is block", field.key, spec(Field::Backpressure).key);
    }
    return {};
}

} // namespace spillway::policy
