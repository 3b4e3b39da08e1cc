#pragma once

#include "gateway/chains/config.h"
#include "http/message.h"
#include "lab/results/run.h"

namespace spillway::lab {

/// Where callers send a request for a model.
inline constexpr std::string_view livePath = "/v1/chat/completions";

/// A user's chain file laid over a scenario, for the simulator and for sockets alike.
struct ChainPlan {
    /// A router and an entrypoint for each route. Routes share middlewares as the file's routers do. A service has a
    /// server for each of its route's targets, still without a URL.
    gateway::ChainConfig config;
    /// By middleware: the positions of the providers that are a service's servers.
    std::vector<std::vector<size_t>> providers;
    /// By route: the position in the file of the router that it takes, and the path that its callers ask for.
    std::vector<size_t> routers;
    std::vector<std::string> paths;
    /// Translated sentences to show with the results.
    std::vector<std::string> notices;
};

/// Reads a chain for a rehearsal, which leaves out what only Turna has. An error starts with `name`.
Result<gateway::ChainConfig> readChainToRehearse(std::string_view text, const std::string& name);

/// Every route takes `router`, if that is given. Otherwise a route takes the router of its name, or the one that
/// matches its name as a path, or the one for livePath, or the first. The scenario must be valid.
Result<ChainPlan> planChain(const gateway::ChainConfig& file, const Scenario& scenario, std::string_view router = {});
/// The contender must be a chain.
Result<ChainPlan> planChain(const Contender& contender, const Scenario& scenario);

/// What a caller sends, without the headers of one request or one try.
struct RequestForm {
    http::RequestHead head;
    std::string body;
};
RequestForm requestForm(Method method, std::string_view path, std::string_view model, bool streams);

/// The headers with which a caller marks all tries of that request as one.
void addIdempotencyKey(http::Headers& headers, uint64_t request);

} // namespace spillway::lab
