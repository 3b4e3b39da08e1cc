#include "ui/workspace/scenario/scenario_form.h"

#include "base/strings.h"
#include "deployment/client/wording.h"
#include "scenario/percentile_keys.h"
#include "scenario/schema.h"
#include "ui/widgets/numbers.h"

#include <QUuid>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace spillway::ui {
namespace {

using namespace std::chrono_literals;
namespace schema = lab::schema;

/// `record` is the setting of what holds the key, which has no key itself if that is a node.
Setting settingOf(const schema::Key& key, const Setting& record) {
    const QString name = QString::fromUtf8(key.name);
    const QString path = record.key + (record.key.isEmpty() || name.isEmpty() ? "" : ".") + name;
    return {.key = key.sharesBox ? record.key : path,
            .label = QString::fromStdString(key.label).replace("{0}", record.label),
            .hint = QString::fromStdString(key.hint),
            .blank = key.blank.empty() ? record.blank : QString::fromStdString(key.blank),
            .unit = QString::fromStdString(key.unit),
            .group = key.group.empty() ? record.group : QString::fromUtf8(key.group),
            .startsRow = key.startsRow,
            .path = path.toStdString()};
}

/// Providers or routes, which others refer to by an id so that they can be renamed.
struct Names {
    QStringList ids;
    QStringList names;

    [[nodiscard]] std::string unused(const QString& stem) const {
        for (qsizetype number = names.size() + 1;; ++number) {
            if (const QString name = stem + '-' + QString::number(number); !names.contains(name)) {
                return name.toStdString();
            }
        }
    }
};

class ScenarioBinder {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::ScenarioForm)
public:
    ScenarioBinder(lab::Scenario& scenario, QString folder) : m_scenario(scenario), m_folder(std::move(folder)) {}

    void bindAll(FormNode& root) {
        Binder form(root, {});
        bindKeys(form, {.group = "size"}, m_scenario, {"name", "release", "providers", "routes"});
        bindFaults(form);
    }

    void bindKeysIf(Binder& form, const Setting& holder, auto& record, auto isWanted) {
        schema::declare(record, [&]<typename Kind>(auto member, const Kind& kind, const schema::Key& key) {
            if (!key.onlyIf.holds || key.isHidden || !isWanted(key)) {
                return;
            }
            const Setting setting = settingOf(key, holder);
            if (!key.heading.empty()) {
                form.heading({.label = QString::fromStdString(key.heading), .group = setting.group});
            }
            if constexpr (std::is_same_v<Kind, schema::Rate>) {
                this->bindArrivals(form, setting, record, kind);
            } else if constexpr (!std::is_same_v<Kind, schema::Trace>) {
                this->bind(form, setting, record.*member, kind);
            }
        });
    }

private:
    /// In the schema's order, but for those that come `first`.
    void bindKeys(Binder& form, const Setting& holder, auto& record, const std::vector<std::string_view>& first = {}) {
        for (const std::string_view name : first) {
            bindKeysIf(form, holder, record, [&](const schema::Key& key) { return key.name == name; });
        }
        bindKeysIf(form, holder, record,
                   [&](const schema::Key& key) { return std::ranges::count(first, key.name) == 0; });
    }

    void bindItem(Binder& form, auto& item) { bindKeys(form, {}, item); }
    void bindItem(Binder& form, lab::Route& route) { bindKeys(form, {}, route, {"strategy"}); }
    void bindItem(Binder& form, lab::Provider& provider) {
        bindKeys(form, {}, provider,
                 {"headers_after", "body_for", "per_input_token", "per_output_token", "pace", "slows_above"});
    }

    // What the Add button puts after these items.
    template <typename Item>
    static Item next(const std::vector<Item>& /*items*/) {
        return {};
    }
    static lab::Traffic next(const std::vector<lab::Traffic>& /*items*/) { return {.rate = {{.rate = 10}}}; }
    static lab::Burst next(const std::vector<lab::Burst>& /*items*/) {
        return {.at = 1min, .requests = 100, .over = 1s};
    }
    static lab::RateStep next(const lab::RateSteps& steps) {
        return steps.empty() ? lab::RateStep{.rate = 10} : lab::RateStep{steps.back().at + 1min, steps.back().rate};
    }
    static lab::GatewayOutage next(const std::vector<lab::GatewayOutage>& /*items*/) {
        return {.from = 1min, .to = 90s};
    }
    static lab::PolicyChange next(const std::vector<lab::PolicyChange>& changes) {
        return {.at = (changes.empty() ? Duration() : changes.back().at) + 1min};
    }
    lab::Target next(const std::vector<lab::Target>& targets) const {
        return {m_providers.names.value(std::ssize(targets)).toStdString()};
    }
    lab::Route next(const std::vector<lab::Route>& /*items*/) const {
        return {.model = m_routes.unused("model"), .targets = {{}}};
    }
    lab::Provider next(const std::vector<lab::Provider>& /*items*/) const {
        return {.name = m_providers.unused("provider"), .headersAfter = {lab::Timing::Shape::LogNormal, 500ms, 2s}};
    }

    static void bind(Binder& form, const Setting& setting, auto& whole, schema::Whole /*kind*/) {
        form.number(setting, whole, wholeNumber(setting.unit));
    }

    static void bind(Binder& form, const Setting& setting, auto& number, schema::Number /*kind*/) {
        form.number(setting, number, decimalNumber(setting.unit));
    }

    static void bind(Binder& form, const Setting& setting, auto& share, schema::Share kind) {
        form.number(setting, share, percentage(kind.mayBeZero));
    }

    static void bind(Binder& form, const Setting& setting, auto& time, schema::Time kind) {
        form.number(setting, time, timeIn(kind.shownIn));
    }

    static void bind(Binder& form, const Setting& setting, bool& isOn, schema::Switch /*kind*/) {
        form.toggle(setting, isOn);
    }

    static void bind(Binder& form, const Setting& setting, std::string& text, schema::Text kind) {
        form.text(setting, text, kind.hasLines ? Setting::Kind::Lines : Setting::Kind::Text);
    }

    static void bind(Binder& form, const Setting& setting, std::vector<std::string>& lines, schema::Lines /*kind*/) {
        std::string text = fmt::format("{}", fmt::join(lines, "\n"));
        form.text(setting, text, Setting::Kind::Lines);
        const std::vector<std::string_view> typed = split(text, "\n");
        lines = {typed.begin(), typed.end()};
    }

    /// An optional value starts with the choice "none".
    template <typename Value, typename T>
    static void bind(Binder& form, Setting setting, Value& value, const schema::Word<T>& kind) {
        std::vector<Value> values;
        const auto offer = [&](const Value& each, std::string_view word, const QString& label) {
            values.push_back(each);
            setting.values.append(QString::fromUtf8(word));
            setting.choices.append(label);
        };
        if constexpr (!std::is_same_v<Value, T>) {
            offer(std::nullopt, "none", setting.blank);
        }
        for (const auto& option : kind.options) {
            offer(option.value, option.word, QString::fromStdString(option.label));
        }
        const auto initial = static_cast<size_t>(std::ranges::find(values, value) - values.begin());
        value = values.at(form.choice(setting, initial).value_or(0));
    }

    void bind(Binder& form, Setting setting, std::string& name, schema::Reference kind) const {
        const auto& [ids, names] = kind == schema::Reference::Route ? m_routes : m_providers;
        setting.values = ids;
        setting.choices = names;
        const qsizetype initial = name.empty() ? 0 : names.indexOf(QString::fromStdString(name));
        const auto chosen = form.choice(std::move(setting), static_cast<size_t>(initial));
        name = chosen ? names.at(static_cast<qsizetype>(*chosen)).toStdString() : std::string();
    }

    void bind(Binder& form, const Setting& setting, auto& record, schema::Record /*kind*/) {
        if (!setting.label.isEmpty()) {
            form.heading(setting);
        }
        bindKeys(form, setting, record);
        form.startRow();
    }

    /// A switch says whether an optional record is there.
    template <typename T>
    static bool isGiven(Binder& form, Setting setting, std::optional<T>& record) {
        bool isOn = record.has_value();
        setting.key += ".given";
        form.toggle(std::move(setting), isOn);
        record = isOn ? std::optional(record.value_or(T())) : std::nullopt;
        return isOn;
    }

    template <typename T>
    void bind(Binder& form, const Setting& setting, std::optional<T>& record, schema::Record /*kind*/) {
        if (isGiven(form, setting, record)) {
            bindKeys(form, setting, *record);
            form.startRow();
        }
    }

    void bind(Binder& form, const Setting& setting, std::optional<lab::Timing>& timing,
              const schema::Distribution& kind) {
        if (isGiven(form, setting, timing)) {
            bind(form, setting, *timing, kind);
        }
    }

    void bind(Binder& form, Setting setting, lab::Timing& timing, const schema::Distribution& kind) {
        const Setting shape{.key = setting.key + ".shape",
                            .label = setting.label,
                            .hint = setting.hint,
                            .group = setting.group,
                            .startsRow = true};
        bind(form, shape, timing.shape, schema::timingShapes());
        setting.label = kind.noun.empty() ? setting.label : QString::fromStdString(kind.noun);
        bindKeysIf(form, setting, timing, std::mem_fn(&schema::Key::sharesBox));
        if (timing.shape == lab::Timing::Shape::Measured) {
            std::string text =
                timing.points.empty() ? "p50: 400ms, p90: 1.2s, p99: 3s" : percentilesText(timing.points);
            form.text({.key = setting.key + ".percentiles",
                       .label = tr("%1, percentiles").arg(setting.label),
                       .group = setting.group,
                       .isLong = true,
                       .path = setting.path},
                      text);
            timing = {.shape = timing.shape, .points = lab::parsePercentiles(text)};
        } else {
            timing.points.clear();
        }
        const Duration offered = timing.p99 < timing.typical ? 4 * timing.typical : timing.p99;
        timing.p99 = timing.shape == lab::Timing::Shape::LogNormal ? offered : Duration();
        bindKeysIf(form, setting, timing, std::not_fn(&schema::Key::sharesBox));
        form.startRow();
    }

    void bind(Binder& form, const Setting& setting, lab::Caller& caller, schema::Record /*kind*/) {
        auto kinds = schema::sdks();
        kinds.options.push_back({caller, "custom", tr("Custom").toStdString()});
        bind(form, setting, caller, kinds);
        form.startRow();
        if (form.node().texts[setting.key] == "custom") {
            bindKeys(form, setting, caller);
        }
    }

    void bindList(Binder& form, Setting setting, auto& items, const std::string& addText, auto bindEach) {
        setting.addText = QString::fromStdString(addText);
        setting.group = form.node().path.empty() ? "lists" : setting.group;
        form.list(setting, items, [&] { return this->next(items); }, bindEach);
    }

    void bind(Binder& form, Setting setting, auto& items, const schema::List& kind) {
        setting.itemName = QString::fromStdString(kind.itemName);
        bindList(form, setting, items, kind.addText, [this](Binder& node, auto& item) { this->bindItem(node, item); });
    }

    template <typename Item>
    void bind(Binder& form, const Setting& setting, std::vector<Item>& items, const schema::Named<Item>& kind) {
        Names& known = std::is_same_v<Item, lab::Route> ? m_routes : m_providers;
        bindList(form, setting, items, kind.addText, [&](Binder& node, Item& item) {
            Setting& name =
                node.text({.key = "name", .label = QString::fromStdString(kind.nameLabel)}, item.*kind.name);
            name.path = setting.path + '.' + printable(item.*kind.name);
            node.setPath(name.path);
            QString& id = node.node().texts["id"];
            id = id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : id;
            known.ids.append(id);
            known.names.append(QString::fromStdString(item.*kind.name));
            bindItem(node, item);
        });
    }

    static void bind(Binder& form, const Setting& patchSetting, policy::Patch& patch, schema::PolicyFields /*kind*/) {
        std::optional<policy::Panel> panel;
        for (const policy::FieldSpec& field : policy::fields) {
            const bool startsPanel = std::exchange(panel, field.panel) != field.panel;
            Setting setting = settingOf(
                {.name = field.key, .label = policy::label(field.field), .startsRow = startsPanel}, patchSetting);
            std::optional<policy::Value>& value = patch[field.field];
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
            const size_t chosen =
                form.choice(std::move(setting), static_cast<size_t>(value.value_or(-1) + 1)).value_or(0);
            value = chosen > 0 ? std::optional<policy::Value>(chosen - 1) : std::nullopt;
        }
    }

    /// A rate or a trace.
    void bindArrivals(Binder& form, const Setting& stepsSetting, lab::Traffic& traffic, const schema::List& stepList) {
        enum Source : size_t { Steady, Steps, Trace, BurstsOnly };
        lab::RateSteps& steps = traffic.rate;
        const Source ofRate = schema::isSteady(steps) ? Steady : (steps.empty() ? BurstsOnly : Steps);
        const auto source =
            form.choice({.key = "arrivals",
                         .label = tr("Arrivals"),
                         .values = {"steady", "steps", "trace", "bursts"},
                         .choices = {tr("Steady"), tr("In steps"), tr("From a trace"), tr("Bursts or agents only")}},
                        traffic.trace ? Trace : ofRate);
        if (source == Steady) {
            form.startRow();
            bindKeysIf(form, {.group = "rate"}, steps.front(),
                       [](const schema::Key& key) { return key.name == "rate"; });
        } else if (source == Steps) {
            steps.front().rate = parseDecimal(form.node().texts.value("rate")).value_or(steps.front().rate);
            bind(form, stepsSetting, steps, stepList);
        } else {
            steps.clear();
        }
        if (source == Trace) {
            ScenarioForm::bindTrace(form, traffic.trace ? *traffic.trace : traffic.trace.emplace(), m_folder);
        }
    }

    /// A file lists faults under their providers. The form lists them together, so that one can be moved.
    void bindFaults(Binder& root) {
        using Placed = std::pair<std::string, lab::Fault>;
        std::vector<Placed> faults;
        for (lab::Provider& provider : m_scenario.providers) {
            for (const lab::Fault& fault : std::exchange(provider.faults, {})) {
                faults.emplace_back(provider.name, fault);
            }
        }
        const Duration fifth = std::chrono::ceil<std::chrono::seconds>(std::max<Duration>(m_scenario.length() / 5, 1s));
        const auto bindPlaced = [this](Binder& form, Placed& placed) {
            bind(form, {.key = "provider", .label = tr("Provider")}, placed.first, schema::Reference::Provider);
            const auto provider = m_scenario.providerNamed(placed.first);
            std::vector<lab::Fault> homeless;
            std::vector<lab::Fault>& home = provider ? m_scenario.providers[*provider].faults : homeless;
            form.setPath("providers." + printable(placed.first) + ".faults[" + std::to_string(home.size()) + ']');
            bindKeys(form, {}, placed.second, {"effect"});
            home.push_back(placed.second);
        };
        root.list(
            {.key = "faults", .label = tr("Faults"), .addText = tr("Add a fault"), .group = "lists"}, faults,
            [fifth] { return Placed({}, {.from = fifth, .to = 2 * fifth}); }, bindPlaced);
    }

    lab::Scenario& m_scenario;
    QString m_folder;
    Names m_providers;
    Names m_routes;
};

} // namespace

FormNode ScenarioForm::of(lab::Scenario scenario) {
    FormNode form;
    ScenarioBinder(scenario, {}).bindAll(form);
    return form;
}

lab::Scenario ScenarioForm::read(FormNode& form, const QString& folder) {
    lab::Scenario scenario;
    ScenarioBinder(scenario, folder).bindAll(form);
    placeProblems(form, lab::problemsOf(scenario));
    return scenario;
}

void ScenarioForm::bindObjective(Binder& form, lab::Objective& objective) {
    lab::Scenario scenario{.objective = objective};
    ScenarioBinder(scenario, {}).bindKeysIf(form, {}, scenario, [](const schema::Key& key) {
        return key.name == "objective";
    });
    objective = scenario.objective;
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

} // namespace spillway::ui
