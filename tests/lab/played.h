#pragma once

#include "lab/live/live_run.h"
#include "lab/results/run_builder.h"
#include "report/report.h"
#include "tests/support/network.h"

#include <QtGlobal>

namespace spillway::test {

/// Over real sockets under virtual time, where a live run has no noise and must equal the simulated one.
inline lab::Run played(const lab::Scenario& scenario, const lab::Contender& contender) {
    using namespace lab;
    Network network;
    // As if sped up, so that the run looks at its queues less often.
    LiveRun run(network.loop, 200, scenario, contender.policy, 1);
    const auto started =
        run.start([&](const LiveGateways::Testbed& testbed) { return startEmbedded(testbed, contender); });
    if (!started) {
        qFatal("%s", started.error().c_str());
    }
    network.until([&] { return run.isOver(); });
    RunBuilder builder(scenario, contender, Run::Mode::Live, 1);
    auto report = run.finish().value();
    builder.add(0, std::move(report.recording));
    Run result = builder.finish();
    std::ranges::copy(report.notices, std::back_inserter(result.notices));
    return result;
}

} // namespace spillway::test
