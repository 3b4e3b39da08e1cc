#pragma once

#include "monitor/sources/prometheus/answer.h"
#include "monitor/sources/prometheus/query.h"

#include <set>

namespace spillway::monitor::prometheus {

/// Which gateways a Prometheus scrapes, and how. One gateway can be several targets: of two jobs, or of two replicas.
struct Census {
    std::string selector;
    /// By the server's clock: the time asked about, and the latest scrape by then.
    WallTime at;
    std::optional<WallTime> latestScrape;
    /// Between two scrapes of the gateway that is scraped least often. Nothing if none was scraped twice lately.
    std::optional<std::chrono::seconds> interval;
    /// The labels that tell targets apart, and those among them that tell gateways apart.
    std::set<std::string> targetLabels;
    std::vector<std::string> gatewayLabels;
    /// The name of each target's gateway.
    std::map<Labels, std::string> targets;
    /// The most series that the targets at one address have.
    size_t seriesPerInstance = 0;
    /// As in Answer.
    std::optional<std::string> warning;

    /// About the gateways of the time `span` up to `at`.
    static std::vector<Query> queries(const std::string& selector, std::optional<WallTime> at,
                                      std::chrono::milliseconds span);
    /// From the answers to those. Nothing if there is no gateway.
    static std::optional<Census> of(std::string selector, std::span<const Answer> answers);

    [[nodiscard]] Labels targetOf(const Series& series) const;
    [[nodiscard]] std::vector<std::string> instances() const;
    [[nodiscard]] size_t gatewayCount() const;
};

} // namespace spillway::monitor::prometheus
