// lab_bench preview | tuner [FIRST [COUNT]]. It prints Markdown tables.

#include "base/strings.h"
#include "engine/random.h"
#include "lab/rehearsal.h"
#include "scenario/examples.h"
#include "tests/bench/generated_scenarios.h"
#include "tuner/judge.h"
#include "tuner/moves.h"

#include <fmt/core.h>

#include <cmath>
#include <ctime>

namespace spillway::bench {
namespace {

using policy::Field;
using policy::Policy;

constexpr auto documented = engine::Release::Documented;

class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return toSeconds(std::chrono::steady_clock::now() - m_start); }
    [[nodiscard]] double cpuSeconds() const { return static_cast<double>(std::clock() - m_cpuStart) / CLOCKS_PER_SEC; }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::clock_t m_cpuStart = std::clock();
};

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

/// Workers = requests a second, capacity = 1.5 times that.
Policy ruleOfThumb(double rate) {
    return Policy().with(Field::Workers, std::lround(rate)).with(Field::Capacity, std::lround(1.5 * rate));
}

/// Draws from the tuner's own round values, which spares it the useless far ends of each range. It spends nine tenths
/// of its requests on one seed a draw, and the rest on telling the best twenty apart.
Policy searchAtRandom(const lab::TuningTask& task, double requests) {
    const lab::SearchSpace space(task, true);
    // Not the draws that the tuner itself starts from.
    engine::Random random(task.seed + 1);
    std::vector<lab::Candidate> best;
    for (double spent = 0; spent < 0.9 * requests;) {

        lab::Judge judge(task.scenarios, documented, {.first = 500'000});
        std::ranges::copy(judge.judge(lab::scattered(space, 50, random), {}).value(), std::back_inserter(best));
        std::ranges::stable_sort(best, {}, &lab::Candidate::badShare);
        best.resize(20);
        spent += static_cast<double>(judge.simulatedRequests());
    }
    std::vector<Policy> finalists(best.size());
    std::ranges::transform(best, finalists.begin(), &lab::Candidate::policy);
    const auto seeds = static_cast<size_t>(0.1 * requests / 20 / lab::expectedRequests(task.scenarios));
    return std::ranges::min(lab::Judge(task.scenarios, documented, {600'000, seeds}).judge(finalists, {}).value(), {},
                            &lab::Candidate::badShare)
        .policy;
}

struct Score {
    int halvable = 0;
    int halved = 0;

    int nearRandom = 0;
    double slowest = 0;
};

void contest(const lab::Scenario& scenario, Score& score) {
    const lab::TuningTask task{.scenarios = {scenario}};
    const Stopwatch watch;
    const lab::Proposal proposal = lab::tune(task).value();
    const double took = watch.seconds();
    const double cpu = watch.cpuSeconds();

    const double mean = scenario.expectedRequests() / toSeconds(scenario.length());
    const double peak = std::ranges::max(scenario.traffic.front().rate, {}, &lab::RateStep::rate).rate;
    const Policy random = searchAtRandom(task, 20 * static_cast<double>(proposal.simulatedRequests));
    const lab::Seeds fresh{900'000, static_cast<size_t>(1'000'000 / scenario.expectedRequests())};
    const auto judged =
        lab::Judge(task.scenarios, documented, fresh)
            .judge({Policy(), ruleOfThumb(mean), ruleOfThumb(peak), random, proposal.proposed.policy}, {})
            .value();
    const double thumb = std::min(judged[1].badShare, judged[2].badShare);
    const double half = std::min(judged[0].badShare, thumb) / 2;
    const double ofRandom = judged[3].badShare;
    const double ofTuner = judged[4].badShare;
    const bool halvable = half > 0 && std::min(ofRandom, ofTuner) <= half;
    const bool nearRandom = ofTuner <= ofRandom + 0.01;
    score.halvable += halvable ? 1 : 0;
    score.halved += halvable && ofTuner <= half ? 1 : 0;

    score.nearRandom += nearRandom ? 1 : 0;
    score.slowest = std::max(score.slowest, took);
    const char* halved = ofTuner <= half ? "yes" : "NO";
    fmt::print("| {} | {:.4f}% | {:.4f}% | {:.4f}% | {:.4f}% | {} | {} | {} | {:.1f} s | {:.1f} s |\n", scenario.name,
               100 * judged[0].badShare, 100 * thumb, 100 * ofRandom, 100 * ofTuner, halvable ? halved : "–",
               nearRandom ? "yes" : "NO", proposal.gains.size(), took, cpu);
    std::fflush(stdout);
}

/// The examples take part unless other generated scenarios are asked for.
void benchmarkTuner(std::optional<uint64_t> first, uint64_t count) {
    std::vector<lab::Scenario> scenarios = first ? std::vector<lab::Scenario>() : allExamples();
    for (uint64_t index = 0; index < count; ++index) {
        scenarios.push_back(generatedScenario(first.value_or(3001) + index));
    }
    fmt::print(
        "\nBad requests on fresh seeds\n\n| Scenario | Defaults | Rule of thumb | Random search | Tuner | Halved | "
        "Within 1 point | Fields changed | Time | CPU time |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- | "
        "--- |\n");
    Score score;
    for (const lab::Scenario& scenario : scenarios) {
        contest(scenario, score);
    }
    fmt::print("\nHalved in {} of the {} where either search could. Within 1 point of the random search in {} of {}. "
               "The slowest answer took {:.1f} s.\n",
               score.halved, score.halvable, score.nearRandom, scenarios.size(), score.slowest);
}

} // namespace
} // namespace spillway::bench

int main(int argc, char** argv) try {
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const auto number = [&](int index) { return spillway::parseNumber<uint64_t>(index < argc ? argv[index] : ""); };
    if (mode == "preview") {
        spillway::bench::timePreviews();
    } else if (mode == "tuner") {
        spillway::bench::benchmarkTuner(number(2), number(3).value_or(30));
    } else {
        std::fputs("lab_bench preview | tuner [FIRST [COUNT]]\n", stderr);
        return 2;
    }
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
