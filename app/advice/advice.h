#pragma once

#include "base/time.h"
#include "engine/release.h"
#include "policy/validation.h"

namespace spillway::policy {

/// What is known about a deployment. Advice that needs a missing fact is not given.
struct Facts {
    struct Route {
        std::string model;
        /// One for each target.
        std::vector<std::string> providers;
        /// It can make more attempts than it lists targets, through several keys or variants.
        bool hasMoreAttempts = false;
        std::optional<Value> retries;
        std::optional<std::chrono::seconds> timeout;
    };

    struct Load {
        std::string provider;
        /// Calls a second that one gateway had for it at the busiest time, shed ones included.
        double rate = 0;
        /// The mean time to headers, without the wait in the queue.
        Duration perCall{};
        /// A floor under the mean of the slowest 1% of calls.
        std::optional<Duration> slowest;
        /// `perCall` is a mean over this provider and others of its routes.
        bool sharesTimes = false;
    };

    std::vector<Route> routes;
    std::vector<Load> loads;
    int64_t gateways = 1;
    engine::Release release = engine::Release::Documented;
    /// Those of OpenAI's and Anthropic's SDKs.
    Value callerRetries = 2;
    Duration callerTimeout = std::chrono::seconds(600);
};

/// A legal value that does harm, or that does not do what it seems to.
struct Advice {
    /// Names the rule for scripts, such as "too_few_workers".
    std::string_view id;
    Field field;
    /// Otherwise it is only worth knowing.
    bool isWarning = true;
    /// Translated. They may hold the deployment's names: show them as plain text.
    std::string title;
    std::string reason;
    /// What a button that applies `fix` says. Empty if no policy can mend it.
    std::string fixLabel;
    Patch fix;

    bool operator==(const Advice&) const = default;
};

/// Warnings first. It says nothing about a field that has a problem, and every fix keeps a valid policy valid.
std::vector<Advice> advise(const Policy& policy, const Facts& facts);

} // namespace spillway::policy
