#include "ui/screens/lab/scenario_form.h"

#include "base/strings.h"
#include "deployment/client/wording.h"
#include "scenario/validation.h"

#include <QUuid>

namespace spillway::ui {

using namespace std::chrono_literals;

namespace {

template <size_t Count>
QStringList storedWords(const std::array<std::string_view, Count>& words) {
    QStringList all;
    for (const std::string_view word : words) {
        all.append(QString::fromUtf8(word));
    }
    return all;
}

} // namespace

FormNode ScenarioForm::of(lab::Scenario scenario) {
    FormNode form;
    ScenarioForm(scenario, {}).bind(form);
    return form;
}

lab::Scenario ScenarioForm::read(FormNode& form, const QString& folder) {
    lab::Scenario scenario;
    ScenarioForm(scenario, folder).bind(form);
    placeProblems(form, lab::problemsOf(scenario));
    return scenario;
}

void ScenarioForm::remove(FormNode& form, const QString& list, size_t index) {
    std::vector<FormNode>& items = form.lists[list];
    if (list == "providers") {
        const auto usesIt = [id = items.at(index).texts["id"]](const FormNode& node) {
            return node.texts["provider"] == id;
        };
        std::erase_if(form.lists["faults"], usesIt);
        for (FormNode& route : form.lists["routes"]) {
            std::erase_if(route.lists["targets"], usesIt);
        }
    }
    items.erase(items.begin() + static_cast<ptrdiff_t>(index));
}

void ScenarioForm::Names::bindName(Binder& form, const std::string& list, const QString& label, std::string& name) {
    Setting& setting = form.text({.key = "name", .label = label}, name);
    setting.path = list + '.' + printable(name);
    form.setPath(setting.path);
    QString& id = form.node().texts["id"];
    if (id.isEmpty()) {
        id = QUuid::createUuid().toString(QUuid::Id128);
    }
    ids.append(id);
    names.append(QString::fromStdString(name));
}

void ScenarioForm::Names::bindReference(Binder& form, Setting setting, std::string& name) const {
    setting.values = ids;
    setting.choices = names;
    const qsizetype initial = name.empty() ? 0 : names.indexOf(QString::fromStdString(name));
    const auto chosen = form.choice(std::move(setting), static_cast<size_t>(initial));
    name = chosen ? names.at(static_cast<qsizetype>(*chosen)).toStdString() : std::string();
}

std::string ScenarioForm::Names::unused(const QString& stem) const {
    for (qsizetype number = names.size() + 1;; ++number) {
        if (const QString name = stem + '-' + QString::number(number); !names.contains(name)) {
            return name.toStdString();
        }
    }
}

void ScenarioForm::bind(FormNode& root) {
    lab::Scenario& scenario = m_scenario;
    Binder form(root, {});
    bindAbout(form);
    form.startGroup("size");
    form.number({.key = "duration", .label = tr("Duration")}, scenario.duration, timeIn(TimeUnit::Minutes));
    form.number({.key = "gateways", .label = tr("Gateways")}, scenario.gateways, wholeNumber());
    bindSafeguards(form);
    bindObjective(form, scenario.objective);

    form.startGroup("lists");
    const auto newProvider = [this] {
        return lab::Provider{.name = m_providers.unused("provider"),
                             .headersAfter = {lab::Timing::Shape::LogNormal, 500ms, 2s}};
    };
    form.list({.key = "providers", .label = tr("Providers"), .addText = tr("Add a provider")}, scenario.providers,
              newProvider, std::bind_front(&ScenarioForm::bindProvider, this));
    form.list(
        {.key = "routes", .label = tr("Routes"), .addText = tr("Add a route")}, scenario.routes,
        [this] { return lab::Route{.model = m_routes.unused("model"), .targets = {{}}}; },
        std::bind_front(&ScenarioForm::bindRoute, this));
    form.list(
        {.key = "traffic", .label = tr("Traffic"), .addText = tr("Add traffic")}, scenario.traffic,
        [] { return lab::Traffic{.rate = {{.rate = 10}}}; }, std::bind_front(&ScenarioForm::bindTraffic, this));
    bindFaults(form);
    const auto newChange = [&changes = scenario.policyChanges] {
        return lab::PolicyChange{.at = (changes.empty() ? Duration() : changes.back().at) + 1min};
    };
    form.list({.key = "policy_changes", .label = tr("Policy changes"), .addText = tr("Add a policy change")},
              scenario.policyChanges, newChange, bindPolicyChange);
}

void ScenarioForm::bindAbout(Binder& form) {
    form.startGroup("about");
    form.text({.key = "name", .label = tr("Name")}, m_scenario.name);
    Setting release{.key = "release",
                    .label = tr("Release"),
                    .hint = tr("Used where the deployment's is not known."),
                    .values = {"none"},
                    .choices = {tr("None")}};
    for (const engine::Release each : engine::releases) {
        release.values.append(QString::fromUtf8(name(each)));
        release.choices.append(deployment::describe(each));
    }
    const size_t initial = m_scenario.release ? static_cast<size_t>(*m_scenario.release) + 1 : 0;
    const size_t chosen = form.choice(std::move(release), initial).value_or(0);
    m_scenario.release = chosen > 0 ? std::optional(engine::releases.at(chosen - 1)) : std::nullopt;
    form.text({.key = "description", .label = tr("Description")}, m_scenario.description, Setting::Kind::Lines);

    std::string notes;
    for (const std::string& note : m_scenario.notes) {
        notes += note + '\n';
    }
    form.text({.key = "notes", .label = tr("Notes"), .hint = tr("One a line, such as what was measured or assumed.")},
              notes, Setting::Kind::Lines);
    const std::vector<std::string_view> lines = split(notes, "\n");
    m_scenario.notes = {lines.begin(), lines.end()};
}

void ScenarioForm::bindSafeguards(Binder& form) {
    const auto seconds = timeIn(TimeUnit::Seconds);
    form.startGroup("safeguards");
    form.number({.key = "cooldown.base", .label = tr("Cooldown after a failure"), .hint = tr("0 turns it off")},
                m_scenario.cooldown.base, seconds);
    form.number({.key = "cooldown.max", .label = tr("Longest cooldown")}, m_scenario.cooldown.max, seconds);

    engine::BreakerSettings& breaker = m_scenario.breaker;
    form.toggle({.key = "breaker.enabled", .label = tr("Circuit breaker")}, breaker.enabled);
    form.number({.key = "breaker.failures", .label = tr("Opens after")}, breaker.failureThreshold,
                wholeNumber(tr("failures")));
    form.number({.key = "breaker.open_for", .label = tr("Stays open for")}, breaker.openFor, seconds);

    engine::HealthCheckSettings& checks = m_scenario.healthChecks;
    form.toggle({.key = "health_checks.enabled", .label = tr("Health checks")}, checks.enabled);
    form.number({.key = "health_checks.every", .label = tr("Check every")}, checks.interval, seconds);
    form.number({.key = "health_checks.timeout", .label = tr("Check timeout")}, checks.timeout, seconds);
    form.number({.key = "health_checks.down_after", .label = tr("Down after")}, checks.downAfter,
                wholeNumber(tr("failures")));
    form.number({.key = "health_checks.up_after", .label = tr("Up after")}, checks.upAfter, wholeNumber(tr("passes")));
}

void ScenarioForm::bindObjective(Binder& form, lab::Objective& objective) {
    form.startGroup("objective");
    bindLimits(form, objective, percentage().format(objective::impliedSuccess));
}

void ScenarioForm::bindLimits(Binder& form, lab::Objective& objective, const QString& blankSuccess) {
    const auto seconds = timeIn(TimeUnit::Seconds);
    form.number({.key = "objective.success", .label = tr("Success"), .blank = blankSuccess}, objective.success,
                percentage());
    form.number({.key = "objective.p99", .label = tr("p99 under"), .blank = tr("Any")}, objective.p99, seconds);
    form.number({.key = "objective.first_token_p99", .label = tr("First-token p99"), .blank = tr("Any")},
                objective.firstTokenP99, seconds);
}

void ScenarioForm::bindTiming(Binder& form, const QString& key, const TimingLabels& labels, lab::Timing& timing) {
    using Shape = lab::Timing::Shape;
    const auto milliseconds = timeIn(TimeUnit::Milliseconds);
    form.startRow();
    const auto shape = form.choice({.key = key + ".shape",
                                    .label = labels.shape,
                                    .values = {"constant", "exponential", "log_normal"},
                                    .choices = {tr("Constant"), tr("Exponential"), tr("Log-normal")}},
                                   static_cast<size_t>(timing.shape));
    timing.shape = static_cast<Shape>(shape.value_or(0));
    const auto index = static_cast<size_t>(timing.shape);
    form.number({.key = key, .label = labels.typical.at(index)}, timing.typical, milliseconds).path +=
        std::array{"", ".mean", ".median"}.at(index);
    if (timing.shape == Shape::LogNormal) {
        timing.p99 = timing.p99 < timing.typical ? 4 * timing.typical : timing.p99;
        form.number({.key = key + ".p99", .label = labels.p99}, timing.p99, milliseconds);
    } else {
        timing.p99 = {};
    }
}

void ScenarioForm::bindProvider(Binder& form, lab::Provider& provider) {
    const auto milliseconds = timeIn(TimeUnit::Milliseconds);
    m_providers.bindName(form, "providers", tr("Name"), provider.name);
    form.heading(tr("How long it takes"));
    bindTiming(form, "headers_after",
               {tr("Headers"), {tr("Headers, always"), tr("Headers, mean"), tr("Headers, median")}, tr("Headers, p99")},
               provider.headersAfter);
    bindTiming(form, "body_for",
               {tr("Streamed body"), {tr("Body, always"), tr("Body, mean"), tr("Body, median")}, tr("Body, p99")},
               provider.bodyFor);
    form.startRow();
    form.number({.key = "per_input_token", .label = tr("Each input token"), .hint = tr("Added to the headers")},
                provider.perInputToken, milliseconds);
    form.number({.key = "per_output_token", .label = tr("Each output token"), .hint = tr("Added to the body")},
                provider.perOutputToken, milliseconds);
    form.number(
        {.key = "slows_above", .label = tr("Slows above"), .hint = tr("In step with its load"), .blank = tr("Never")},
        provider.slowsAbove, wholeNumber(tr("open calls")));

    form.heading(tr("When it answers 429"));
    const QString none = tr("No limit");
    form.number({.key = "max_concurrency", .label = tr("Calls at once"), .blank = none}, provider.maxConcurrency,
                wholeNumber());
    form.number({.key = "requests_per_minute", .label = tr("Requests a minute"), .blank = none},
                provider.requestsPerMinute, wholeNumber());
    form.number({.key = "tokens_per_minute", .label = tr("Tokens a minute"), .blank = none}, provider.tokensPerMinute,
                wholeNumber());
    form.number({.key = "retry_after", .label = tr("Retry-After"), .blank = tr("Not sent")}, provider.retryAfter,
                timeIn(TimeUnit::Seconds));
}

void ScenarioForm::bindRoute(Binder& form, lab::Route& route) {
    m_routes.bindName(form, "routes", tr("Model"), route.model);
    const auto strategy = form.choice({.key = "strategy",
                                       .label = tr("Strategy"),
                                       .hint = tr("Only Weighted uses the weights."),
                                       .values = storedWords(lab::strategyWords),
                                       .choices = {tr("Round robin"), tr("Weighted"), tr("Random")}},
                                      static_cast<size_t>(route.strategy));
    route.strategy = static_cast<engine::RouteStrategy>(strategy.value_or(0));
    const auto newTarget = [&] {
        return lab::Target{m_providers.names.value(std::ssize(route.targets)).toStdString()};
    };
    form.list({.key = "targets", .label = tr("Targets"), .itemName = tr("Target %1"), .addText = tr("Add a target")},
              route.targets, newTarget, [this](Binder& item, lab::Target& target) {
                  m_providers.bindReference(item, {.key = "provider", .label = tr("Provider")}, target.provider);
                  item.number({.key = "weight", .label = tr("Weight")}, target.weight, wholeNumber());
              });
    form.heading(tr("In place of the policy's"));
    form.number({.key = "retries", .label = tr("Max retries"), .blank = tr("The policy's")}, route.retries,
                wholeNumber());
    form.number({.key = "timeout", .label = tr("Response headers"), .blank = tr("The policy's")}, route.timeout,
                timeIn(TimeUnit::Seconds));
    form.heading(tr("Its own objective"));
    bindLimits(form, route.objective, tr("The scenario's"));
}

/// A file lists faults under their providers. The form lists them together, so that one can be moved.
void ScenarioForm::bindFaults(Binder& root) {
    using Placed = std::pair<std::string, lab::Fault>;
    std::vector<Placed> faults;
    for (lab::Provider& provider : m_scenario.providers) {
        for (const lab::Fault& fault : std::exchange(provider.faults, {})) {
            faults.emplace_back(provider.name, fault);
        }
    }
    const Duration fifth = std::chrono::ceil<std::chrono::seconds>(std::max<Duration>(m_scenario.length() / 5, 1s));
    const auto bindPlaced = [this](Binder& form, Placed& placed) {
        m_providers.bindReference(form, {.key = "provider", .label = tr("Provider")}, placed.first);
        const auto provider = m_scenario.providerNamed(placed.first);
        std::vector<lab::Fault> homeless;
        std::vector<lab::Fault>& home = provider ? m_scenario.providers[*provider].faults : homeless;
        form.setPath("providers." + printable(placed.first) + ".faults[" + std::to_string(home.size()) + ']');
        bindFault(form, placed.second);
        home.push_back(placed.second);
    };
    root.list(
        {.key = "faults", .label = tr("Faults"), .addText = tr("Add a fault")}, faults,
        [fifth] { return Placed({}, {.from = fifth, .to = 2 * fifth}); }, bindPlaced);
}

void ScenarioForm::bindFault(Binder& form, lab::Fault& fault) {
    using Effect = lab::Fault::Effect;
    const auto effect =
        form.choice({.key = "effect",
                     .label = tr("What happens"),
                     .values = storedWords(lab::effectWords),
                     .choices = {tr("Answers with a status"), tr("Hangs"), tr("Refuses connections"),
                                 tr("Stalls connections"), tr("Resets calls"), tr("Slows down"), tr("Cuts streams")}},
                    static_cast<size_t>(fault.effect));
    fault.effect = static_cast<Effect>(effect.value_or(0));
    form.startRow();
    form.number({.key = "from", .label = tr("From")}, fault.from, timeIn(TimeUnit::Minutes));
    form.number({.key = "to", .label = tr("To"), .blank = tr("The end")}, fault.to, timeIn(TimeUnit::Minutes));
    if (!fault.blocksConnections()) {
        form.number({.key = "share", .label = tr("Share of calls")}, fault.share, percentage());
    }
    form.startRow();
    if (fault.effect == Effect::Status) {
        form.number({.key = "status", .label = tr("Status")}, fault.status, wholeNumber());
        form.number({.key = "retry_after", .label = tr("Retry-After"), .blank = tr("Not sent")}, fault.retryAfter,
                    timeIn(TimeUnit::Seconds));
    } else if (fault.effect == Effect::Slowdown) {
        form.number({.key = "slowdown", .label = tr("Slowdown")}, fault.slowdown, decimalNumber(tr("times")));
    }
    if (fault.effect == Effect::Status || fault.effect == Effect::Reset) {
        form.number({.key = "after", .label = tr("Comes after")}, fault.after, timeIn(TimeUnit::Milliseconds));
    }
}

void ScenarioForm::bindPolicyChange(Binder& form, lab::PolicyChange& change) {
    form.number({.key = "at", .label = tr("At")}, change.at, timeIn(TimeUnit::Minutes));
    form.toggle({.key = "restore", .label = tr("First go back to the rehearsed policy")}, change.restores);
    std::optional<policy::Panel> panel;
    for (const policy::FieldSpec& field : policy::fields) {
        if (std::exchange(panel, field.panel) != field.panel) {
            form.startRow();
        }
        std::optional<policy::Value>& value = change.set[field.field];
        Setting setting{.key = "set." + QString::fromUtf8(field.key),
                        .label = QString::fromStdString(policy::label(field.field)),
                        .blank = tr("Unchanged")};
        if (field.kind == policy::Kind::Number) {
            form.number(std::move(setting), value, wholeNumber(QString::fromStdString(policy::unit(field.field))));
            continue;
        }
        setting.values = QStringList{"unchanged"};
        setting.choices = QStringList{setting.blank};
        for (policy::Value each = 0; each <= field.max; ++each) {
            setting.values.append(QString::fromStdString(policy::literal(field.field, each)));
            setting.choices.append(deployment::describe(field.field, each));
        }
        const size_t chosen = form.choice(std::move(setting), static_cast<size_t>(value.value_or(-1) + 1)).value_or(0);
        value = chosen > 0 ? std::optional<policy::Value>(chosen - 1) : std::nullopt;
    }
}

} // namespace spillway::ui
