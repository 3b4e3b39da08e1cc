#pragma once

#include "metrics/page_writer.h"
#include "tests/support/fake_rolter.h"

namespace spillway::test {

/// A gateway whose counts grow by the same traffic at each read.
struct FakeGateway {
    struct Route {
        std::string model;
        std::string provider;
        int succeeding = 20;
        int failing = 0;
        /// They arrive, are retried, and end in no counter, as in Rolter 0.1.0.
        int vanishing = 0;
        Duration latency = std::chrono::milliseconds(300);
    };

    /// What it does between two reads.
    [[nodiscard]] metrics::Counts step() const {
        metrics::Counts more{.showsQueues = showsQueues, .hidesQueues = !showsQueues};
        for (const Route& route : routes) {
            more.requests += route.succeeding + route.failing + route.vanishing;
            more.retries += route.vanishing;
            more.targets[{route.provider, route.model}] = {1.0 * route.succeeding, 1.0 * route.failing};
            metrics::Histogram one;
            one.add(route.latency);
            more.routes[route.model].latency.add(one, route.succeeding + route.failing);
            more.routes[route.model].firstByte.add(one, route.succeeding + route.failing);
            if (showsQueues) {
                more.queues[route.provider].waits.counts[0] += route.succeeding + route.failing;
            }
        }
        return more;
    }

    void serveOn(FakeRolter& server, const QByteArray& path) {
        server.on("GET " + path, [this](const FakeRolter::Request&) {
            counts.addBeside(step());
            metrics::PageWriter page;
            page.add(counts);
            page.family("rolter_config_version", "Version").sample(19);
            return isDown ? FakeRolter::Response::text(502, "away")
                          : FakeRolter::Response::text(200, QByteArray::fromStdString(page.text()));
        });
    }

    std::vector<Route> routes{{"chat", "east"}, {"classify", "local"}};
    bool showsQueues = true;
    bool isDown = false;
    metrics::Counts counts;
};

} // namespace spillway::test
