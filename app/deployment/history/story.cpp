#include "deployment/history/story.h"

#include "base/json.h"
#include "deployment/client/wording.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace spillway::deployment {
namespace {

constexpr std::array verdictNames{"kept", "harmful", "reverted", "unrelated", "undecided"};

Json figuresToJson(const Story::Figures& figures) {
    if (!figures.success) {
        return {};
    }
    return {{"success", std::round(*figures.success * 1e5) / 1e5},
            {"p99_ms", figures.p99 ? Json(std::llround(toMilliseconds(*figures.p99))) : Json()}};
}

Story::Figures figuresFromJson(const JsonView& stored) {
    constexpr int64_t aYear = 31'536'000'000;
    Story::Figures figures{.success = stored["success"].number()};
    if (const auto p99 = stored["p99_ms"].integer()) {
        figures.p99 = std::chrono::milliseconds(std::clamp<int64_t>(*p99, 0, aYear));
    }
    return figures;
}

} // namespace

const char* verdictName(Story::Verdict verdict) {
    return verdictNames.at(static_cast<size_t>(verdict));
}

QString describeVerdict(const Story& story) {
    if (!story.verdict) {
        return story.isWatched ? Tr::tr("Being watched") : QString();
    }
    const std::array labels{Tr::tr("No harm"), Tr::tr("Harmful"), Tr::tr("Taken back"), Tr::tr("Unrelated trouble"),
                            Tr::tr("Undecided")};
    return labels.at(static_cast<size_t>(*story.verdict));
}

Json toJson(const Story& story) {
    return {{"reason", textOrNull(story.reason.toStdString())},
            {"forecast", figuresToJson(story.forecast)},
            {"harm_foretold", story.forecast.success ? Json(story.foretellsHarm) : Json()},
            {"before", figuresToJson(story.before)},
            {"since", figuresToJson(story.since)},
            {"verdict", story.verdict ? Json(verdictName(*story.verdict)) : Json()},
            {"watching", story.isWatched},
            {"finding", textOrNull(story.finding.toStdString())}};
}

Story storyFromJson(const QString& id, const JsonView& stored) {
    Story story{.id = id,
                .reason = stored["reason"].text(),
                .forecast = figuresFromJson(stored["forecast"]),
                .foretellsHarm = stored["harm_foretold"].boolean(),
                .before = figuresFromJson(stored["before"]),
                .since = figuresFromJson(stored["since"]),
                .isWatched = stored["watching"].boolean(),
                .finding = stored["finding"].text()};
    for (size_t index = 0; index < verdictNames.size(); ++index) {
        if (stored["verdict"] == verdictNames.at(index)) {
            story.verdict = static_cast<Story::Verdict>(index);
        }
    }
    return story;
}

} // namespace spillway::deployment
