#include "ui/screens/lab/scenario_rows.h"

#include "deployment/client/wording.h"
#include "ui/widgets/numbers.h"

#include <algorithm>

namespace spillway::ui {

std::vector<ScenarioRow> ScenarioRow::ofList(const QString& list, const FormNode& form, const lab::Scenario& scenario) {
    std::vector<ScenarioRow> rows;
    const auto add = [&rows](const auto& items) {
        for (const auto& item : items) {
            rows.push_back(of(item));
        }
    };
    if (list == "traffic") {
        add(scenario.traffic);
    } else if (list == "routes") {
        add(scenario.routes);
    } else if (list == "providers") {
        add(scenario.providers);
    } else if (list == "faults") {
        rows = ofFaults(form, scenario);
    } else if (list == "policy_changes") {
        add(scenario.policyChanges);
    } else {
        for (const FormNode& item : form.lists.at(list)) {
            rows.push_back(asTyped(form.setting(list)->itemName.arg(rows.size() + 1), item));
        }
    }
    for (size_t index = 0; ScenarioRow & row : rows) {
        row.hasProblem = !form.lists.at(list).at(index++).problems().isEmpty();
        row.name = row.name.isEmpty() ? tr("Unnamed") : row.name;
    }
    return rows;
}

ScenarioRow ScenarioRow::asTyped(const QString& name, const FormNode& item) {
    QStringList parts;
    for (const Setting& setting : item.settings) {
        if (const QString text = item.texts[setting.key]; setting.kind == Setting::Kind::Number && !text.isEmpty()) {
            parts.append(
                tr("%1: %2").arg(setting.label, text.back().isLetter() ? text : text + ' ' + setting.unit).trimmed());
        }
    }
    return {name, parts.join(", ")};
}

std::vector<ScenarioRow> ScenarioRow::ofFaults(const FormNode& form, const lab::Scenario& scenario) {
    std::vector<ScenarioRow> rows;
    std::vector<size_t> listed(scenario.providers.size());
    for (const FormNode& node : form.lists.at("faults")) {
        const Setting& choice = *node.setting("provider");
        const QString name = choice.choices.value(choice.values.indexOf(node.texts["provider"]));
        const auto provider = scenario.providerNamed(name.toStdString());
        ScenarioRow& row = rows.emplace_back();
        if (provider) {
            const lab::Fault& fault = scenario.providers[*provider].faults.at(listed[*provider]++);
            row = of(name.toStdString(), fault);
            row.detail = fault.from < scenario.length() ? row.detail : tr("after the end");
        }
    }
    return rows;
}

ScenarioRow ScenarioRow::of(const lab::Traffic& traffic) {
    QStringList parts;
    if (traffic.trace) {
        parts.append(tr("trace"));
    } else if (!traffic.rate.empty()) {
        const auto [low, high] = std::ranges::minmax(traffic.rate, {}, &lab::RateStep::rate);
        parts.append(low.rate == high.rate ? tr("%1/s").arg(formatRounded(low.rate))
                                           : tr("%1–%2/s").arg(formatRounded(low.rate), formatRounded(high.rate)));
    }
    if (!traffic.bursts.empty()) {
        parts.append(tr("bursts"));
    }
    if (traffic.agents) {
        const auto agents = static_cast<int>(std::clamp<int64_t>(*traffic.agents, 0, lab::maxAgents));
        parts.append(tr("%Ln agent(s)", nullptr, agents));
    }
    if (traffic.scale != 1) {
        parts.append(tr("× %1").arg(formatExact(traffic.scale)));
    }
    return {QString::fromStdString(traffic.model), parts.join(" · ")};
}

ScenarioRow ScenarioRow::of(const lab::Route& route) {
    QStringList targets;
    for (const lab::Target& target : route.targets) {
        targets.append(QString::fromStdString(target.provider));
    }
    return {QString::fromStdString(route.model), targets.join(", ")};
}

ScenarioRow ScenarioRow::of(const lab::Provider& provider) {
    const Duration usual =
        provider.headersAfter.points.empty() ? provider.headersAfter.typical : provider.headersAfter.at(0.5);
    // A twin has its call times in its traffic.
    const QString time = usual == Duration::zero() ? tr("adds no time") : formatSpan(usual);
    return {QString::fromStdString(provider.name),
            provider.maxConcurrency ? tr("%1 · %2 at once").arg(time, formatWhole(*provider.maxConcurrency)) : time};
}

ScenarioRow ScenarioRow::of(const std::string& provider, const lab::Fault& fault) {
    const QString name = (fault.effect == lab::Fault::Effect::Status ? tr("%1 answers %2") : tr("%1 %2"))
                             .arg(QString::fromStdString(provider), QString::fromStdString(lab::describe(fault)));
    if (!fault.to) {
        return {name, tr("from %1").arg(formatSpan(fault.from))};
    }
    const auto minutes = [](Duration time) { return formatRounded(toSeconds(time) / 60); };
    const auto isWhole = [](Duration time) { return time % std::chrono::minutes(1) == Duration::zero(); };
    if (isWhole(fault.from) && isWhole(*fault.to)) {
        return {name, tr("%1–%2 min").arg(minutes(fault.from), minutes(*fault.to))};
    }
    return {name, tr("%1 to %2").arg(formatSpan(fault.from), formatSpan(*fault.to))};
}

ScenarioRow ScenarioRow::of(const lab::PolicyChange& change) {
    QStringList parts;
    if (change.restores) {
        parts.append(tr("Restore"));
    }
    for (const policy::FieldSpec& field : policy::fields) {
        if (const auto value = change.set[field.field]) {
            parts.append(tr("%1: %2").arg(QString::fromStdString(policy::label(field.field)),
                                          deployment::describe(field.field, *value)));
        }
    }
    return {tr("At %1").arg(formatSpan(change.at)), parts.join(", ")};
}

ScenarioRow ScenarioRow::ofSafeguards(const FormNode& form, const lab::Scenario& scenario) {
    QStringList on;
    if (scenario.cooldown.base > Duration::zero()) {
        on.append(tr("Cooldown"));
    }
    if (scenario.breaker.enabled) {
        on.append(tr("Breaker"));
    }
    if (scenario.healthChecks.enabled) {
        on.append(tr("Health checks"));
    }
    return {on.isEmpty() ? tr("All off") : on.join(", "), {}, !form.problems("safeguards").isEmpty()};
}

QString ScenarioRow::describe(const lab::Caller& caller) {
    if (caller == lab::Caller::openAiSdk() || caller == lab::Caller::anthropicSdk()) {
        return caller.longestHint ? tr("Callers retry like the OpenAI SDK.")
                                  : tr("Callers retry like the Anthropic SDK.");
    }
    return (caller.retries == 0 ? tr("Callers wait %1 and never retry.")
                                : tr("Callers wait %1 and retry %Ln time(s).", nullptr, caller.retries))
        .arg(formatSpan(caller.timeout));
}

} // namespace spillway::ui
