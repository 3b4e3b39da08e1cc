#pragma once

#include "engine/release.h"
#include "tests/support/fake_rolter.h"

namespace spillway::test {

/// Poisson traffic through one first-come queue, worked out apart from the simulator: what a gateway with one route
/// ("embed") and one provider ("a") would show of it, against known true figures. Times are in seconds.
struct PlayedTraffic {
    struct Plan {
        engine::Release release = engine::Release::Documented;
        double rate = 10;
        double seconds = 300;
        size_t workers = 8;
        size_t capacity = 256;
        /// Times to headers are spread evenly from half of this to one and a half.
        double call = 0.4;
        double body = 0;
        /// Requests come at equal gaps, and every call takes the same time.
        bool isEven = false;
    };

    struct Request {
        double arrived;
        double started;
        double answered;
        double ended;
        bool wasShed;
    };

    explicit PlayedTraffic(const Plan& given);

    /// The gateway's /metrics at that time.
    [[nodiscard]] std::string metricsAt(double time) const;
    /// Serves every `stride`th request as the release's request log, ending about now, with secrets in its rows.
    void serveLog(FakeRolter& server, size_t stride = 1) const;

    Plan plan;
    std::vector<Request> requests;
};

} // namespace spillway::test
