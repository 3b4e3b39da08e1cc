#include "lab/results/run.h"

#include "base/translate.h"

#include <algorithm>

namespace spillway::lab {

std::optional<Standing> Run::standing() const {
    return total.verdict && !keptUp ? Standing::Unknown : total.standing();
}

size_t Run::seedsMeeting() const {
    return static_cast<size_t>(std::ranges::count_if(seeds, &Figures::meetsObjective));
}

std::string Run::title() const {
    if (contender.chain) {
        return translate("Results", "{0} (live, middleware chain)").with(contender.name);
    }
    const std::string release = !profileOf(contender.release).hasVersionNumber
                                    ? translate("Results", "documented release")
                                    : translate("Results", "release {0}").with(name(contender.release));
    switch (mode) {
    case Mode::Live:
        return translate("Results", "{0} (live, {1})").with(contender.name, release);
    case Mode::Rolter:
        return translate("Results", "{0} (rolter program, {1})").with(contender.name, release);
    case Mode::Simulated:
        break;
    }
    return translate("Results", "{0} (simulated, {1})").with(contender.name, release);
}

const Waterfall* Run::worstRequest(Duration from, Duration to) const {
    for (const auto kind : {&Slice::failed, &Slice::slowest}) {
        const Waterfall* worst = nullptr;
        for (const Slice& slice : timeline) {
            const std::optional<Waterfall>& kept = slice.*kind;
            const bool overlaps = slice.from <= to && slice.from + slice.length > from;
            if (overlaps && kept && (worst == nullptr || kept->latency() > worst->latency())) {
                worst = &*kept;
            }
        }
        if (worst != nullptr) {
            return worst;
        }
    }
    return nullptr;
}

} // namespace spillway::lab
