#include "lab/results/run.h"

#include "base/translate.h"

#include <algorithm>
#include <array>

namespace spillway::lab {

void Waterfall::Try::close(Outcome ending, int finalStatus, TimePoint now) {
    end = now;
    outcome = ending;
    status = finalStatus;
    std::erase_if(spans, [&](const engine::Span& span) { return span.start > end; });
    for (engine::Span& span : spans) {
        span.reason = span.end > end && status == 0 ? engine::Reason::CallerLeft : span.reason;
        span.end = std::min(span.end, end);
    }
}

Contender Contender::as(Role role, const policy::Policy& policy, engine::Release release) {
    constexpr std::array names{"", "Saved", "Draft", "Defaults", "Proposed"};
    return {.name = names.at(static_cast<size_t>(role)), .policy = policy, .release = release, .role = role};
}

std::string Contender::label() const {
    const std::array<std::string, 5> labels{name, translate("Results", "Saved"), translate("Results", "Draft"),
                                            translate("Results", "Defaults"), translate("Results", "Proposed")};
    return labels.at(static_cast<size_t>(role));
}

std::optional<Standing> Run::standing() const {
    return total.verdict && !keptUp ? Standing::Unknown : total.standing();
}

size_t Run::seedsMeeting() const {
    return static_cast<size_t>(std::ranges::count_if(seeds, &Figures::meetsObjective));
}

std::string Run::title() const {
    if (contender.chain) {
        return (mode == Mode::Simulated ? translate("Results", "{0} (simulated, middleware chain)")
                                        : translate("Results", "{0} (live, middleware chain)"))
            .with(contender.label());
    }
    const std::string release = !profileOf(contender.release).hasVersionNumber
                                    ? translate("Results", "documented release")
                                    : translate("Results", "release {0}").with(name(contender.release));
    switch (mode) {
    case Mode::Live:
        return translate("Results", "{0} (live, {1})").with(contender.label(), release);
    case Mode::Rolter:
        return translate("Results", "{0} (rolter program, {1})").with(contender.label(), release);
    case Mode::Simulated:
        break;
    }
    return translate("Results", "{0} (simulated, {1})").with(contender.label(), release);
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
