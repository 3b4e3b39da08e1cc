#include "lab/live/rolter_config.h"

#include <fmt/format.h>

namespace spillway::lab {
namespace {

/// JSON and TOML's inline tables differ only in the sign between key and value.
class ConfigSpeller {
public:
    using Entries = std::vector<std::pair<std::string_view, std::string>>;

    explicit ConfigSpeller(ConfigSyntax syntax) : m_syntax(syntax) {}

    [[nodiscard]] std::string table(const Entries& entries) const { return '{' + joined(entries, ", ") + '}'; }
    [[nodiscard]] std::string document(const Entries& entries) const {
        return m_syntax == ConfigSyntax::Json ? table(entries) : joined(entries, "\n") + '\n';
    }
    static std::string list(const std::vector<std::string>& items) {
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    static std::string seconds(Duration time) { return std::to_string(time / std::chrono::seconds(1)); }

private:
    [[nodiscard]] std::string joined(const Entries& entries, std::string_view separator) const {
        std::string text;
        for (const auto& [key, value] : entries) {
            text += text.empty() ? "" : separator;
            text += m_syntax == ConfigSyntax::Json ? fmt::format("\"{}\": {}", key, value)
                                                   : fmt::format("{} = {}", key, value);
        }
        return text;
    }

    ConfigSyntax m_syntax;
};

std::string spellRoute(const ConfigSpeller& spell, const Route& route) {
    std::vector<std::string> targets;
    targets.reserve(route.targets.size());
    for (const Target& target : route.targets) {
        targets.push_back(
            spell.table({{"provider", jsonString(target.provider)}, {"weight", std::to_string(target.weight)}}));
    }
    ConfigSpeller::Entries limits;
    if (route.retries) {
        limits.emplace_back("retries", std::to_string(*route.retries));
    }
    if (route.timeout) {
        limits.emplace_back("timeout_secs", ConfigSpeller::seconds(*route.timeout));
    }
    return spell.table({{"model", jsonString(route.model)},
                        {"strategy", jsonString(strategyWords.at(static_cast<size_t>(route.strategy)))},
                        {"targets", ConfigSpeller::list(targets)},
                        {"advanced", spell.table({{"limits", spell.table(limits)}})}});
}

} // namespace

std::string rolterConfig(const Scenario& scenario, const policy::Policy& policy,
                         const std::vector<http::Url>& providers, ConfigSyntax syntax) {
    const ConfigSpeller spell(syntax);
    const auto seconds = ConfigSpeller::seconds;
    ConfigSpeller::Entries root{
        {"server", spell.table({{"require_auth", "false"}})},
        {"cooldown",
         spell.table({{"base_secs", seconds(scenario.cooldown.base)}, {"max_secs", seconds(scenario.cooldown.max)}})},
        {"breaker", spell.table({{"enabled", fmt::to_string(scenario.breaker.enabled)},
                                 {"failure_threshold", std::to_string(scenario.breaker.failureThreshold)},
                                 {"open_secs", seconds(scenario.breaker.openFor)}})},
        {"health", spell.table({{"enabled", fmt::to_string(scenario.healthChecks.enabled)},
                                {"interval_secs", seconds(scenario.healthChecks.interval)},
                                {"timeout_secs", seconds(scenario.healthChecks.timeout)},
                                {"consecutive_failure_threshold", std::to_string(scenario.healthChecks.downAfter)},
                                {"recovery_success_threshold", std::to_string(scenario.healthChecks.upAfter)}})},
    };
    for (const policy::Panel panel : policy::panels) {
        ConfigSpeller::Entries section;
        for (const policy::FieldSpec& field : policy::fields) {
            if (field.panel == panel && policy.isEnabled(field.field)) {
                section.emplace_back(field.tomlKey, policy::literal(field.field, policy[field.field]));
            }
        }
        root.emplace_back(policy::tomlSection(panel), spell.table(section));
    }
    std::vector<std::string> items;
    items.reserve(providers.size());
    for (size_t index = 0; index < providers.size(); ++index) {
        items.push_back(spell.table({{"name", jsonString(scenario.providers[index].name)},
                                     {"kind", jsonString("openai_compatible")},
                                     {"api_base", jsonString(providers[index].origin())}}));
    }
    root.emplace_back("providers", ConfigSpeller::list(items));
    items.clear();
    for (const Route& route : scenario.routes) {
        items.push_back(spellRoute(spell, route));
    }
    root.emplace_back("routes", ConfigSpeller::list(items));
    return spell.document(root);
}

} // namespace spillway::lab
