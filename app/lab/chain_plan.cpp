#include "lab/chain_plan.h"

#include "base/json.h"
#include "base/strings.h"
#include "base/translate.h"
#include "gateway/chains/router_table.h"
#include "lab/results/metrics.h"

#include <algorithm>
#include <functional>
#include <map>

namespace spillway::lab {
namespace {

class ChainPlanner {
public:
    ChainPlanner(const gateway::ChainConfig& file, const Scenario& scenario) : m_file(file), m_scenario(scenario) {
        for (size_t entrypoint = 0; entrypoint < file.entrypoints.size(); ++entrypoint) {
            m_tables.emplace_back(file, entrypoint);
        }
    }

    [[nodiscard]] std::optional<size_t> routerNamed(std::string_view name) const {
        const auto found = std::ranges::find(m_file.routers, name, &gateway::RouterConfig::name);
        return found != m_file.routers.end() ? std::optional<size_t>(found - m_file.routers.begin()) : std::nullopt;
    }

    Result<> add(const Route& route, std::optional<size_t> chosen) {
        const bool isPath = route.model.starts_with('/') &&
                            std::ranges::all_of(route.model, [](char letter) { return letter > ' ' && letter <= '~'; });
        const std::string_view wanted = isPath ? std::string_view(route.model) : livePath;
        const std::optional<size_t> matching = routerFor(wanted);
        const size_t position =
            chosen.value_or(routerNamed(route.model).value_or(matching.value_or(routerFor(livePath).value_or(0))));
        const gateway::RouterConfig& router = m_file.routers[position];
        m_plan.routers.push_back(position);
        m_plan.paths.push_back(isPath || matching == position ? std::string(wanted) : pathInto(router));
        m_plan.config.routers.push_back(
            {.name = router.name, .paths = {"/*"}, .entrypoints = {m_plan.config.entrypoints.size()}});
        m_plan.config.entrypoints.emplace_back();
        for (const size_t middleware : router.middlewares) {
            const auto& settings = m_file.middlewares[middleware].settings;
            // One that was left out stands in the file as headers that change nothing.
            if (const auto* headers = std::get_if<gateway::HeadersConfig>(&settings);
                headers == nullptr || *headers != gateway::HeadersConfig()) {
                m_plan.config.routers.back().middlewares.push_back(placeOf(middleware, route));
            }
            if (std::holds_alternative<gateway::ServiceConfig>(settings)) {
                return {};
            }
        }
        // It would answer every request with an empty 204, and pass any objective.
        return failure(translate("Lab", "The router “{0}” has no service, so no request would reach a provider.")
                           .with(printable(router.name)));
    }

    ChainPlan finish() {
        for (size_t position = 0; position < m_file.routers.size(); ++position) {
            if (m_file.routers.size() > 1 && std::ranges::count(m_plan.routers, position) > 0) {
                m_plan.notices.push_back(
                    translate("Lab", "The chain of the router “{0}” ran, with the scenario's providers as its servers.")
                        .with(printable(m_file.routers[position].name)));
            }
        }
        if (!m_scenario.policyChanges.empty()) {
            m_plan.notices.push_back(
                translate("Lab", "A chain has no policy, so the scenario's policy changes did nothing."));
        }
        for (const Diagnostic& part : m_file.leftOut) {
            m_plan.notices.push_back(part.key + ": " + part.message);
        }
        if (const double share = shareNeverRetried(); share > 0) {
            m_plan.notices.push_back(
                translate("Lab", "The chain never retries {0} of this scenario's requests, because of their method and "
                                 "because they have no Idempotency-Key.")
                    .with(formatValue(share, Unit::Share)));
        }
        return std::move(m_plan);
    }

private:
    /// Of the requests that pass a retry, those that it sends only once, as a share of all.
    [[nodiscard]] double shareNeverRetried() const {
        const auto isSentOnce = [&](const Traffic& traffic) {
            bool passesARetry = false;
            for (const size_t index : m_plan.config.routers[m_scenario.routeOf(traffic.model).value()].middlewares) {
                const auto* retry = std::get_if<gateway::RetryConfig>(&m_plan.config.middlewares[index].settings);
                if (retry != nullptr && retry->rule.maxRetries > 0) {
                    if (std::ranges::count(retry->methods, name(traffic.method)) > 0) {
                        return false;
                    }
                    passesARetry = true;
                }
            }
            return passesARetry && !traffic.caller.sendsIdempotencyKey;
        };
        Scenario once = m_scenario;
        once.duration = m_scenario.length();
        std::erase_if(once.traffic, std::not_fn(isSentOnce));
        return once.traffic.empty() ? 0 : once.expectedRequests() / std::max(m_scenario.expectedRequests(), 1e-9);
    }

    [[nodiscard]] std::optional<size_t> routerFor(std::string_view path) const {
        for (const gateway::RouterTable& table : m_tables) {
            if (const auto found = table.find({}, path.substr(0, path.find('?')))) {
                return found;
            }
        }
        return std::nullopt;
    }

    /// The plain start of its first pattern.
    static std::string pathInto(const gateway::RouterConfig& router) {
        const std::string pattern = router.paths.empty() ? "/" : router.paths.front();
        const auto isPlain = [](char letter) { return letter > ' ' && letter < '{' && letter != '*'; };
        return {pattern.begin(), std::ranges::find_if_not(pattern, isPlain)};
    }

    size_t placeOf(size_t middleware, const Route& route) {
        gateway::MiddlewareConfig copy = m_file.middlewares[middleware];
        auto* service = std::get_if<gateway::ServiceConfig>(&copy.settings);
        std::vector<size_t> providers;
        std::vector<int64_t> weights;
        if (service != nullptr) {
            service->servers.clear();
            service->caFiles.clear();
            // Scripted providers know one health check.
            service->healthCheck = {.settings = service->healthCheck.settings, .path = "/v1/models"};
            for (const Target& target : route.targets) {
                service->servers.push_back({.weight = target.weight});
                providers.push_back(m_scenario.providerNamed(target.provider).value());
                weights.push_back(target.weight);
            }
        }
        const auto [place, isNew] =
            m_places.try_emplace({middleware, providers, std::move(weights)}, m_plan.config.middlewares.size());
        if (isNew) {
            m_plan.config.middlewares.push_back(std::move(copy));
            m_plan.providers.push_back(std::move(providers));
        }
        return place->second;
    }

    const gateway::ChainConfig& m_file;
    const Scenario& m_scenario;
    std::vector<gateway::RouterTable> m_tables;
    /// By the file's middleware, and for a service by its providers and their weights.
    std::map<std::tuple<size_t, std::vector<size_t>, std::vector<int64_t>>, size_t> m_places;
    ChainPlan m_plan;
};

} // namespace

Result<gateway::ChainConfig> readChainToRehearse(std::string_view text, const std::string& name) {
    return gateway::parseChainConfig(text, gateway::Unsupported::LeftOut).map_error([&](const Diagnostics& problems) {
        return describe(problems, name);
    });
}

Result<ChainPlan> planChain(const gateway::ChainConfig& file, const Scenario& scenario, std::string_view router) {
    ChainPlanner planner(file, scenario);
    const std::optional<size_t> chosen = router.empty() ? std::nullopt : planner.routerNamed(router);
    if (file.routers.empty() || (!router.empty() && !chosen)) {
        return failure(translate("Lab", "There is no router “{0}” to rehearse.").with(printable(router)));
    }
    for (const Route& route : scenario.routes) {
        if (const Result<> added = planner.add(route, chosen); !added) {
            return failure(added.error());
        }
    }
    return planner.finish();
}

Result<ChainPlan> planChain(const Contender& contender, const Scenario& scenario) {
    return readChainToRehearse(contender.chain.value_or(""), contender.label())
        .and_then([&](const gateway::ChainConfig& file) {
            return planChain(file, scenario, contender.router).map_error([&](const std::string& cause) {
                return contender.label() + ": " + cause;
            });
        });
}

RequestForm requestForm(Method method, std::string_view path, std::string_view model, bool streams) {
    RequestForm form;
    form.head.method = name(method);
    form.head.target = path;
    if (method != Method::Get && method != Method::Delete) {
        form.body = jsonText({{"model", model},
                              {"stream", streams},
                              {"messages", Json::array({{{"role", "user"}, {"content", "rehearsal"}}})}});
        form.head.headers.add("Content-Type", "application/json");
        form.head.contentLength = form.body.size();
    }
    return form;
}

void addIdempotencyKey(http::Headers& headers, uint64_t request) {
    headers.addChecked("Idempotency-Key", std::to_string(request));
    // A chain keeps keys apart by this.
    headers.addChecked("Authorization", "Bearer rehearsal");
}

} // namespace spillway::lab
