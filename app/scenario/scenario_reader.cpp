#include "base/files.h"
#include "base/reader.h"
#include "base/strings.h"
#include "policy/policy_file.h"
#include "scenario/percentile_keys.h"
#include "scenario/scenario_file.h"
#include "scenario/schema.h"

#include <map>

// This file reads kinds of values. Their ranges are problemsOf()'s, which forms share.
namespace spillway::lab {
namespace {

template <typename T, typename Read>
void keep(T& setting, const std::optional<Read>& read) {
    if (read) {
        setting = *read;
    }
}

template <typename T>
T& toFill(T& member) {
    return member;
}

template <typename T>
T& toFill(std::optional<T>& member) {
    return member.emplace();
}

/// Chooses the last option whose own key the map has.
template <typename T>
void chooseByKey(Reader& map, T& chosen, const schema::Word<T>& words) {
    for (const auto& option : words.options) {
        if (!option.key.empty() && map[option.key].present()) {
            chosen = option.value;
        }
    }
}

class ScenarioReader {
public:
    explicit ScenarioReader(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    void readKeys(Reader map, auto& record) const {
        schema::declare(record, [&](auto member, const auto& kind, const schema::Key& key) {
            const Reader value = map[key.name];
            if (key.presence == schema::Required && key.onlyIf.holds) {
                value.required();
            }
            if (!value.present()) {
                return;
            }
            if (!key.onlyIf.holds) {
                value.fail(key.onlyIf.otherwise);
            } else if (!key.none.empty() && foldedName(value.node().text) == key.none) {
                record.*member = {};
            } else {
                this->read(value, toFill(record.*member), kind);
            }
        });
        map.rejectUnknownKeys();
    }

private:
    template <std::integral Whole>
    static void read(const Reader& value, Whole& whole, schema::Whole /*kind*/) {
        const std::string_view written = trimmed(value.node().text);
        const std::optional<int64_t> exact = wholeDespitePoint(written);
        if (const auto parsed = parseNumber<Whole>(exact ? std::to_string(*exact) : std::string(written))) {
            whole = *parsed;
        } else {
            value.fail(translate("Scenario", "Expected a whole number, in digits only."));
        }
    }

    static void read(const Reader& value, double& number, schema::Number /*kind*/) {
        if (const auto parsed = parseNumber<double>(trimmed(value.node().text))) {
            number = *parsed;
        } else {
            value.fail(translate("Scenario", "Expected a number, with a point before any decimals."));
        }
    }

    static void read(const Reader& value, double& share, schema::Share /*kind*/) {
        const std::string_view text = trimmed(value.node().text);
        // Read with an exponent, so that 99.9% is exactly 0.999.
        const auto percent = parseNumber<double>(std::string(trimmed(text.substr(0, text.size() - 1))) + "e-2");
        if (text.ends_with('%') && percent) {
            share = *percent;
        } else {
            read(value, share, schema::Number());
        }
    }

    static void read(const Reader& value, Duration& time, schema::Time /*kind*/) { keep(time, value.duration()); }
    static void read(const Reader& value, bool& isOn, schema::Switch /*kind*/) { keep(isOn, value.boolean()); }
    static void read(const Reader& value, std::string& text, schema::Text /*kind*/) { keep(text, value.text()); }
    static void read(const Reader& value, std::string& name, schema::Reference /*kind*/) { keep(name, value.text()); }

    static void read(const Reader& value, std::vector<std::string>& lines, schema::Lines /*kind*/) {
        for (const Reader& item : value.items()) {
            lines.push_back(item.text().value_or(""));
        }
    }

    template <typename T>
    static void read(const Reader& value, T& chosen, const schema::Word<T>& kind) {
        std::vector<std::string_view> words(kind.options.size());
        std::ranges::transform(kind.options, words.begin(), &schema::Word<T>::Option::word);
        if (const auto index = value.choice(words)) {
            chosen = kind.options[*index].value;
        }
    }

    void read(const Reader& value, auto& record, schema::Record /*kind*/) const { readKeys(value, record); }

    void read(const Reader& value, auto& items, const schema::List& /*kind*/) const {
        for (const Reader& item : value.items()) {
            read(item, items.emplace_back(), schema::Record());
        }
    }

    template <typename Item>
    void read(const Reader& value, std::vector<Item>& items, const schema::Named<Item>& kind) const {
        for (const Reader& entry : value.entries()) {
            items.emplace_back().*kind.name = entry.key();
            read(entry, items.back(), schema::Record());
        }
    }

    void read(const Reader& value, auto& safeguard, schema::Safeguard /*kind*/) const {
        const bool isOn = value.isMap() || value.boolean().value_or(true);
        if constexpr (requires { safeguard.enabled; }) {
            safeguard.enabled = isOn;
        } else if (!isOn) {
            safeguard.base = {};
        }
        if (value.isMap()) {
            readKeys(value, safeguard);
        }
    }

    void read(Reader value, Timing& timing, const schema::Distribution& /*kind*/) const {
        if (!value.isMap()) {
            keep(timing.typical, value.duration());
            return;
        }
        timing.shape = value.node().children.size() > 1 ? Timing::Shape::Measured : Timing::Shape::LogNormal;
        chooseByKey(value, timing.shape, schema::timingShapes());
        if (timing.shape == Timing::Shape::Measured) {
            timing.points = readPercentiles(value);
            return;
        }
        schema::declare(timing, [&](auto member, const auto& kind, const schema::Key& key) {
            if (key.name.empty()) {
                return;
            }
            if (const Reader part = value[key.name]; part.present() != key.onlyIf.holds) {
                value.fail(translate("Scenario", "Give a mean alone, or a median and a p99."));
            } else {
                this->read(part, timing.*member, kind);
            }
        });
        value.rejectUnknownKeys();
    }

    void read(const Reader& value, RateSteps& steps, const schema::Rate& /*kind*/) const {
        if (value.isList() || value.isMap()) {
            read(value, steps, schema::List());
        } else {
            read(value, steps.emplace_back().rate, schema::perSecond);
        }
    }

    static void read(Reader value, policy::Patch& patch, schema::PolicyFields /*kind*/) {
        patch = policy::readApiFields(value).patch;
        value.rejectUnknownKeys();
    }

    void read(Reader value, TrafficTrace& trace, schema::Trace /*kind*/) const {
        std::optional<std::string> held;
        const auto file = value.isMap() ? value["file"].text() : value.text();
        if (value.isMap()) {
            held = value["rows"].text();
            for (const std::string_view key : TraceOptions::keys()) {
                const Reader option = value[key];
                if (const Result<> set = trace.options.set(key, option.text().value_or("")); !set) {
                    option.fail(set.error());
                    return;
                }
            }
            keep(trace.usesRecordedTimes, value["recorded_times"].boolean());
            value.rejectUnknownKeys();
        }
        if (file.has_value() == held.has_value()) {
            value.fail(translate("Scenario", "A trace needs either a file or rows."));
            return;
        }
        if (file) {
            trace.file = (m_folder / *file).lexically_normal();
        }
        Parsed<ParsedTrace> parsed = file ? loadTrace(trace.file, trace.options) : parseTrace(*held, trace.options);
        if (!parsed) {
            value.fail(describe(parsed.error(), printable(file.value_or("rows"))));
            return;
        }
        if (held) {
            // They have done their work, and the rows are written back in a form that needs none.
            trace.options = {};
        }
        trace.adopt(std::move(*parsed));
    }

    void read(const Reader& value, Caller& caller, schema::Record /*kind*/) const {
        if (value.isMap()) {
            readKeys(value, caller);
        } else {
            read(value, caller, schema::sdks());
        }
    }

    void read(Reader value, Traffic& traffic, schema::Record /*kind*/) const {
        readKeys(value, traffic);
        if (traffic.trace && traffic.trace->read && traffic.trace->read->isRequestLog && !value["caller"].present()) {
            traffic.caller.retries = 0;
        }
    }

    void read(const Reader& value, Target& target, schema::Record /*kind*/) const {
        if (value.isMap()) {
            readKeys(value, target);
        } else {
            keep(target.provider, value.required().text());
        }
    }

    void read(Reader value, Route& route, schema::Record /*kind*/) const {
        if (value.isMap()) {
            readKeys(value, route);
        } else {
            read(value, route.targets, schema::List());
        }
        if (!value.isMap() || !value["strategy"].present()) {
            route.strategy = schema::impliedStrategy(route);
        }
    }

    void read(Reader value, Fault& fault, schema::Record /*kind*/) const {
        const auto effects = schema::effects();
        chooseByKey(value, fault.effect, effects);
        readKeys(value, fault);
        if (const std::string_view needed = effects.of(fault.effect).key; !needed.empty() && !value[needed].present()) {
            value.fail(translate(
                "Scenario",
                "A fault needs a status, a slowdown or an effect: hang, refuse, stall, reset, cut or silence."));
        }
    }

    std::filesystem::path m_folder;
};

void collectLines(const Node& node, const std::string& path, std::map<std::string, int>& lines) {
    lines.emplace(foldedName(path), node.line);
    for (size_t index = 0; index < node.children.size(); ++index) {
        const Node& child = node.children[index];
        collectLines(child,
                     node.type == Node::Type::List ? fmt::format("{}[{}]", path, index)
                                                   : path + '.' + printable(child.key),
                     lines);
    }
}

/// Gives each problem the line of its field or, where the file has a short form or leaves it out, of what holds it.
Diagnostics withLines(Diagnostics problems, const Node& document) {
    std::map<std::string, int> lines;
    if (!problems.empty()) {
        collectLines(document, {}, lines);
    }
    for (Diagnostic& problem : problems) {
        std::string path = foldedName('.' + problem.key);
        while (!lines.contains(path)) {
            path.erase(path.find_last_of(".["));
        }
        problem.line = lines[path];
    }
    return problems;
}

} // namespace

Parsed<Scenario> parseScenario(std::string_view yaml, const std::filesystem::path& folder) {
    const Parsed<Node> document = parseYaml(yaml);
    if (!document) {
        return tl::unexpected(document.error());
    }
    if (document->type != Node::Type::Map) {
        return rejected(document->line,
                        translate("Scenario", "This is not a scenario: it needs traffic, routes and providers."));
    }
    Diagnostics problems;
    Reader root(*document, problems, Reader::Keys::Relaxed);
    const Reader version = root["version"];
    if (const auto number = version.real(1, 1e9); number > scenarioVersion) {
        return rejected(version.line(),
                        translate("Scenario", "This scenario is of version {0}, and this Spillway reads "
                                              "version {1}. Update Spillway to open it.")
                            .with(*number, scenarioVersion));
    }
    Scenario scenario;
    ScenarioReader(folder).readKeys(root, scenario);
    if (problems.empty()) {
        problems = withLines(problemsOf(scenario), *document);
    }
    return unlessProblems(std::move(scenario), std::move(problems));
}

Parsed<Scenario> loadScenario(const std::filesystem::path& file) {
    const Result<std::string> text = readFile(file, maxDocumentBytes);
    std::error_code ignored;
    return text ? parseScenario(*text, std::filesystem::absolute(file, ignored).parent_path())
                : rejected(0, text.error());
}

} // namespace spillway::lab
