#pragma once

#include "lab/results/recorder.h"

#include <mutex>

namespace spillway::lab {

/// Gathers the seeds of one run, in any order and from any thread.
class RunBuilder {
public:
    /// The scenario must outlive it.
    RunBuilder(const Scenario& scenario, const Contender& contender, Run::Mode mode, size_t seeds);

    void add(size_t seedIndex, Recording recording);
    /// With a notice for each thing in the results that is easy to miss.
    Run finish();

private:
    const Scenario& m_scenario;
    std::mutex m_guard;
    Run m_run;
    Recording m_total;
};

} // namespace spillway::lab
