// How well the guard judges generated saves, in virtual time.
//   guard_bench [FIRST_SEED [COUNT [STEP]]]
// It lists each save that was misjudged or caught late, and then the figures. A step of 5 stays with one kind of save.

#include "deployment/client/wording.h"
#include "scenario/scenario_file.h"
#include "tests/bench/generated_saves.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace spillway::bench {
namespace {

using namespace std::chrono_literals;
using guard::Verdict;

constexpr std::array truthNames{"costs 20 points or more", "costs 5 to 20 points", "harmless", "coincident"};

struct Tally {
    int saves = 0;
    std::map<Verdict, int> verdicts;
    std::vector<double> secondsToCatch;
};

void printTally(const char* name, Tally tally) {
    fmt::print("{}: {} saves;", name, tally.saves);
    for (const auto& [verdict, count] : tally.verdicts) {
        fmt::print(" {} {}", count, deployment::verdictName(verdict));
    }
    std::vector<double>& times = tally.secondsToCatch;
    std::ranges::sort(times);
    if (!times.empty()) {
        fmt::print("; {} within 20 s, median {:.0f} s, longest {:.0f} s",
                   std::ranges::count_if(times, [](double each) { return each <= 20; }), times[times.size() / 2],
                   times.back());
    }
    fmt::print("\n");
}

void run(uint64_t first, uint64_t count, uint64_t step) {
    std::array<Tally, truthNames.size()> tallies;
    for (uint64_t number = first; number < first + count * step; number += step) {
        const GeneratedSave generated = generatedSave(number);
        const auto [finding, took] = generated.save.watch();
        const double seconds = toSeconds(took - generated.dormant);
        Tally& tally = tallies.at(static_cast<size_t>(generated.truth));
        ++tally.saves;
        ++tally.verdicts[finding.verdict];
        if (finding.verdict == Verdict::Harmful) {
            tally.secondsToCatch.push_back(seconds);
        }
        constexpr std::array right{Verdict::Harmful, Verdict::Harmful, Verdict::Kept, Verdict::Unrelated};
        if (finding.verdict != right.at(static_cast<size_t>(generated.truth)) ||
            (generated.truth == Truth::Gross && seconds > 20)) {
            const test::PlayedSave& save = generated.save;
            fmt::print("{}: {} ({:.1f}), {}, {} s before, incident [{}], {}: {} after {:.0f} s: {}\n", number,
                       truthNames.at(static_cast<size_t>(generated.truth)), 100 * generated.cost,
                       engine::name(*save.scenario.release), save.before.count(), generated.incident,
                       deployment::describe(policy::diff(save.from, save.to)).toStdString(),
                       deployment::verdictName(finding.verdict), seconds, finding.text);
            std::fflush(stdout);
        }
        if (count == 1) {
            fmt::print("{}", lab::toYaml(generated.save.course(true)));
        }
    }
    for (size_t index = 0; index < tallies.size(); ++index) {
        printTally(truthNames.at(index), tallies.at(index));
    }
}

} // namespace
} // namespace spillway::bench

int main(int argc, char** argv) {
    spillway::bench::run(argc > 1 ? std::stoull(argv[1]) : 0, argc > 2 ? std::stoull(argv[2]) : 300,
                         argc > 3 ? std::stoull(argv[3]) : 1);
}
