// Times the editor's preview, and prints a Markdown table.

#include "lab/rehearsal.h"
#include "scenario/examples.h"
#include "tests/bench/stopwatch.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::bench {
namespace {

using policy::Field;
using policy::Policy;

std::vector<lab::Scenario> allExamples() {
    std::vector<lab::Scenario> scenarios;
    std::ranges::transform(lab::examples(), std::back_inserter(scenarios), &lab::Example::scenario);
    return scenarios;
}

void timePreviews() {
    fmt::print("\nThe editor's preview of two policies, median of 9\n\n| Scenario | Time |\n| --- | --- |\n");
    std::vector<lab::Scenario> scenarios = allExamples();
    scenarios.push_back(scenarios.back());
    scenarios.back().name += ", for a month";
    scenarios.back().duration = std::chrono::days(30);
    for (const lab::Scenario& scenario : scenarios) {
        std::array<double, 9> times{};
        for (double& time : times) {
            const Stopwatch watch;
            lab::preview(scenario, {{"Saved"}, {"Draft", Policy().with(Field::Workers, 9)}}).value();
            time = watch.seconds();
        }
        std::ranges::sort(times);
        fmt::print("| {} | {:.0f} ms |\n", scenario.name, 1000 * times[times.size() / 2]);
    }
}

} // namespace
} // namespace spillway::bench

int main() try {
    spillway::bench::timePreviews();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
