// tuner_bench contest [FIRST [COUNT [BUDGET]]] | headroom [SEED] | speed [SEED] | task NUMBER. It prints Markdown
// tables, or the scenario of a generated task.

#include "base/strings.h"
#include "scenario/scenario_file.h"
#include "tests/bench/dice.h"
#include "tests/bench/generated_scenarios.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/tuner_contest.h"
#include "tests/tuner/finite_queue.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace spillway::bench {
namespace {

void measureHeadroom(uint64_t seed) {
    fmt::print(
        "\n| Workers | Places | Loss allowed | M/M/c/K | Headroom | Gap |\n| --- | --- | --- | --- | --- | --- |\n");
    Dice dice(seed);
    double worst = 0;
    for (int round = 0; round < 30; ++round) {
        const test::FiniteQueue queue{std::lround(dice.between(1, 200)), std::lround(dice.between(1, 1000)),
                                      std::array{0.05, 0.01, 0.001}.at(static_cast<size_t>(dice.below(3)))};
        const double rate = queue.highestRate() / dice.between(0.5, 8);
        const double found =
            headroomOf(queue.scenarioAt(rate), {.policy = queue.policy()}, lab::Precision::Fine, {}, seed).value().rate;
        const double gap = 100 * (found / queue.highestRate() - 1);
        worst = std::max(worst, std::abs(gap));
        fmt::print("| {} | {} | {}% | {:.3f}/s | {:.3f}/s | {:+.1f}% |\n", queue.workers, queue.places,
                   100 * queue.loss, queue.highestRate(), found, gap);
    }
    fmt::print("\nThe widest gap is {:.1f}%.\n", worst);
}

void measureSpeed(uint64_t seed) {
    fmt::print(
        "\n10 providers and 20 routes; time, and CPU time in brackets\n\n| Twin | Requests a second | Drills of two "
        "policies | Their remedies | Capacity | Search with drills |\n| --- | --- | --- | --- | --- | --- |\n");
    const auto timed = [](const auto& work) {
        const Stopwatch watch;
        work();
        return fmt::format("{:.1f} s ({:.1f} s)", watch.seconds(), watch.cpuSeconds());
    };
    for (uint64_t number = 10 * seed; number < 10 * seed + 3; ++number) {
        const lab::Scenario twin = generatedTwin(number, 10, 20);
        const policy::Policy draft =
            policy::Policy().with(policy::Field::Workers, 64).with(policy::Field::HeaderTimeout, 600);
        const std::vector<lab::Contender> both{{"Saved"}, {"Draft", draft}};
        lab::Drilled drilled;
        const std::string drills = timed([&] { drilled = runDrills(twin, both).value(); });
        const std::string remedies = timed([&] { remediesOf(drilled).value(); });
        const std::string capacity = timed([&] { capacityOf(twin, both, 3).value(); });
        const std::string search = timed([&] { lab::tune({.scenarios = {twin}}).value(); });
        fmt::print("| {} | {:.0f} | {} | {} | {} | {} |\n", number, twin.twin->rate, drills, remedies, capacity,
                   search);
    }
}

} // namespace
} // namespace spillway::bench

int main(int argc, char** argv) try {
    using namespace spillway;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const auto number = [&](int index, uint64_t otherwise) {
        return parseNumber<uint64_t>(index < argc ? argv[index] : "").value_or(otherwise);
    };
    if (mode == "contest") {
        bench::holdContest(number(2, 1001), number(3, 100), static_cast<double>(number(4, 20)));
    } else if (mode == "headroom") {
        bench::measureHeadroom(number(2, 1));
    } else if (mode == "speed") {
        bench::measureSpeed(number(2, 1));
    } else if (mode == "task") {
        const lab::TuningTask task = bench::generatedTask(number(2, 1001));
        fmt::print("{}", toYaml(task.scenarios.front()));
        for (const policy::FieldSpec& field : policy::fields) {
            fmt::print("# \"{}\": {},\n", field.key, policy::literal(field.field, task.saved[field.field]));
        }
    } else {
        std::fputs("tuner_bench contest [FIRST [COUNT [BUDGET]]] | headroom [SEED] | speed [SEED] | task NUMBER\n",
                   stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
