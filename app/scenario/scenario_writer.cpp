#include "base/strings.h"
#include "scenario/percentile_keys.h"
#include "scenario/scenario_file.h"
#include "scenario/schema.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

namespace spillway::lab {
namespace {

class ScenarioWriter {
public:
    explicit ScenarioWriter(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    std::string textOf(const Scenario& scenario) {
        m_out << YAML::BeginMap << "version" << scenarioVersion;
        writeKeys(scenario, Scenario());
        m_out << YAML::EndMap;
        return std::string(m_out.c_str(), m_out.size()) + '\n';
    }

private:
    template <typename Record>
    void writeKeys(const Record& record, const Record& usual) {
        schema::declare(record, [&](auto member, const auto& kind, const schema::Key& key) {
            const bool isUsual = key.presence == schema::Optional && record.*member == usual.*member;
            if (isUsual || key.presence == schema::Implied || !key.onlyIf.holds) {
                return;
            }
            if (const auto* value = schema::valueIn(record.*member)) {
                m_out << std::string(key.name);
                this->write(*value, kind);
            } else {
                writeUnlessEmpty(key.name, key.none);
            }
        });
    }

    template <typename Record>
    void writeMap(const Record& record, YAML::EMITTER_MANIP style, const Record& usual = {}) {
        m_out << style << YAML::BeginMap;
        writeKeys(record, usual);
        m_out << YAML::EndMap;
    }

    void writeUnlessEmpty(std::string_view key, std::string_view text) {
        if (!text.empty()) {
            m_out << std::string(key) << std::string(text);
        }
    }

    /// Numbers, switches and texts.
    template <typename T>
        requires std::is_arithmetic_v<T> || std::is_same_v<T, std::string>
    void write(const T& value, auto /*kind*/) {
        m_out << fmt::format("{}", value);
    }

    void write(Duration time, schema::Time /*kind*/) { m_out << formatDuration(time); }

    void write(const std::vector<std::string>& lines, schema::Lines /*kind*/) {
        m_out << YAML::BeginSeq;
        for (const std::string& line : lines) {
            m_out << line;
        }
        m_out << YAML::EndSeq;
    }

    template <typename T>
    void write(const T& chosen, const schema::Word<T>& kind) {
        m_out << std::string(kind.of(chosen).word);
    }

    void write(const auto& record, schema::Record /*kind*/, YAML::EMITTER_MANIP style = YAML::Flow) {
        writeMap(record, style);
    }

    void write(const auto& items, const schema::List& kind) {
        using enum schema::List::Layout;
        m_out << (kind.layout == OneLine ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const auto& item : items) {
            write(item, schema::Record(), kind.layout == BlockEach ? YAML::Block : YAML::Flow);
        }
        m_out << YAML::EndSeq;
    }

    template <typename Item>
    void write(const std::vector<Item>& items, const schema::Named<Item>& kind) {
        m_out << YAML::BeginMap;
        for (const Item& item : items) {
            m_out << item.*kind.name;
            write(item, schema::Record(), YAML::Block);
        }
        m_out << YAML::EndMap;
    }

    template <typename Settings>
    void write(const Settings& safeguard, schema::Safeguard /*kind*/) {
        Settings usual;
        if constexpr (requires { usual.enabled; }) {
            usual.enabled = true;
        }
        writeMap(safeguard, YAML::Flow, usual);
    }

    void write(const Timing& timing, const schema::Distribution& /*kind*/) {
        const bool isMeasured = timing.shape == Timing::Shape::Measured;
        if (timing.shape == Timing::Shape::Constant || (isMeasured && timing.points.size() < 2)) {
            m_out << formatDuration(timing.mean());
        } else if (isMeasured) {
            m_out << YAML::Flow << YAML::BeginMap;
            for (const Timing::Point& point : timing.points) {
                m_out << percentileKey(point.share) << formatDuration(point.time);
            }
            m_out << YAML::EndMap;
        } else {
            writeMap(timing, YAML::Flow);
        }
    }

    void write(const RateSteps& steps, const schema::Rate& /*kind*/) {
        if (schema::isSteady(steps)) {
            write(steps.front().rate, schema::perSecond);
        } else {
            write(steps, schema::List());
        }
    }

    void write(const policy::Patch& patch, schema::PolicyFields /*kind*/) {
        m_out << YAML::Flow << YAML::BeginMap;
        for (const policy::FieldSpec& field : policy::fields) {
            std::string word = patch[field.field] ? policy::literal(field.field, *patch[field.field]) : "";
            std::erase(word, '"');
            writeUnlessEmpty(field.key, word);
        }
        m_out << YAML::EndMap;
    }

    void write(const TrafficTrace& trace, schema::Trace /*kind*/) {
        const std::filesystem::path relative = trace.file.lexically_relative(m_folder);
        const bool isInside = !trace.file.empty() && !relative.empty() && *relative.begin() != "..";
        const std::string file = (isInside ? relative : trace.file).generic_string();
        if (!file.empty() && trace.options == TraceOptions() && !trace.usesRecordedTimes) {
            m_out << file;
            return;
        }
        m_out << YAML::BeginMap;
        writeUnlessEmpty("recorded_times", trace.usesRecordedTimes ? "true" : "");
        if (file.empty()) {
            m_out << "rows" << YAML::Literal << trace.toCsv();
        } else {
            m_out << "file" << file;
            for (const std::string_view key : TraceOptions::keys()) {
                writeUnlessEmpty(key, trace.options.text(key));
            }
        }
        m_out << YAML::EndMap;
    }

    void write(const Caller& caller, schema::Record /*kind*/) {
        const auto sdks = schema::sdks();
        if (sdks.positionOf(caller) < sdks.options.size()) {
            write(caller, sdks);
        } else {
            writeMap(caller, YAML::Flow);
        }
    }

    void write(const Target& target, schema::Record /*kind*/, YAML::EMITTER_MANIP style) {
        if (target == Target{target.provider}) {
            m_out << target.provider;
        } else {
            writeMap(target, style);
        }
    }

    void write(const Route& route, schema::Record /*kind*/, YAML::EMITTER_MANIP style) {
        if (route ==
            Route{.model = route.model, .targets = route.targets, .strategy = schema::impliedStrategy(route)}) {
            write(route.targets, schema::List{.layout = schema::List::Layout::OneLine});
        } else {
            writeMap(route, style);
        }
    }

    YAML::Emitter m_out;
    std::filesystem::path m_folder;
};

} // namespace

std::string toYaml(const Scenario& scenario, const std::filesystem::path& folder) {
    return ScenarioWriter(folder).textOf(scenario);
}

} // namespace spillway::lab
