#include "guard/wording.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "objective/wording.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace spillway::guard {
namespace {

using objective::measuredShare;
using Trend = ForecastRow::Trend;

constexpr size_t mostRoutesNamed = 3;

std::string quotedRoute(const std::string& model) {
    return translate("Guard", "“{0}”").with(printable(model));
}

std::string timeText(std::optional<Duration> time) {
    return time ? localSpan(*time) : "–";
}

std::string secondsText(double seconds) {
    return localSpan(std::chrono::duration<double>(seconds));
}

std::string wayOfLosing(const monitor::Ledger& before, const monitor::Ledger& since) {
    const auto sharesOf = [](const monitor::Ledger& ledger) {
        const double ended = std::max(ledger.succeeded + ledger.lost(), 1.0);
        return std::array{ledger.shed / ended, ledger.unanswered / ended, ledger.abandoned / ended,
                          ledger.noTarget / ended, (ledger.failed - ledger.unanswered) / ended};
    };
    auto gains = sharesOf(since);
    std::ranges::transform(gains, sharesOf(before), gains.begin(), std::minus());
    const std::array ways{translate("Guard", "The queue sheds them."),
                          translate("Guard", "They time out or get no connection."),
                          translate("Guard", "Their callers give up waiting."),
                          translate("Guard", "They run out of targets."), translate("Guard", "They end in errors.")};
    return ways.at(static_cast<size_t>(std::ranges::max_element(gains) - gains.begin()));
}

ForecastRow successRow(std::string label, const Prospect& prospect) {
    ForecastRow row{std::move(label), measuredShare(prospect.now.success), measuredShare(prospect.after.success)};
    if (prospect.losesRequests()) {
        row.trend = Trend::Worse;
        row.after = "↓ " + row.after;
    } else if (Prospect{.now = prospect.after, .after = prospect.now}.losesRequests()) {
        row.trend = Trend::Better;
        row.after = "↑ " + row.after;
    }
    return row;
}

ForecastRow latencyRow(std::string label, const Prospect& prospect) {
    ForecastRow row{std::move(label), timeText(prospect.now.p99), timeText(prospect.after.p99)};
    if (prospect.slowsDown() && prospect.after.p99 > prospect.now.p99) {
        row.trend = prospect.tradesTime() ? Trend::Same : Trend::Worse;
        row.after = "↑ " + row.after;
    } else if (prospect.after.p99 && *prospect.after.p99 * 5 / 4 < prospect.now.p99) {
        // Losing the slow requests makes nothing quicker.
        row.trend = prospect.losesRequests() ? Trend::Same : Trend::Better;
        row.after = "↓ " + row.after;
    }
    return row;
}

/// `pattern` takes the figure before and the one since.
std::string course(const Message& pattern, const std::string& before, const std::string& since,
                   const std::optional<std::string>& forecast) {
    const std::string measured = pattern.with(before, since);
    return forecast ? translate("Guard", "{0} (forecast {1}).").with(measured, *forecast) : measured + '.';
}

} // namespace

std::string sentences(std::initializer_list<std::string> all) {
    std::string text;
    for (const std::string& each : all) {
        text += (text.empty() || each.empty() ? "" : " ") + each;
    }
    return text;
}

std::string describe(const Decline& decline, const monitor::Ledger& before) {
    const std::string route = quotedRoute(decline.model);
    if (decline.kind == Decline::Kind::Backlog) {
        return translate("Guard", "Requests pile up: {0} are open, against {1} before.")
            .with(localNumber(decline.since), localNumber(decline.before));
    }
    if (decline.kind == Decline::Kind::Latency) {
        return (decline.model.empty() ? translate("Guard", "The mean latency went from {0} to {1}.")
                                      : translate("Guard", "The mean latency of {2} went from {0} to {1}."))
            .with(secondsText(decline.before), secondsText(decline.since), route);
    }
    return sentences(
        {(decline.model.empty() ? translate("Guard", "Requests that succeed fell from {0} to {1}.")
                                : translate("Guard", "Requests for {2} that succeed fell from {0} to {1}."))
             .with(measuredShare(decline.before), measuredShare(decline.since), route),
         wayOfLosing(before, decline.ledger)});
}

std::string describeAlibi(const Prospect& prospect, Decline::Kind kind) {
    const bool isAboutTime = kind != Decline::Kind::Loss && prospect.after.success > 0.98;
    return translate("Guard", "The old policy would do about the same or worse: {0} against {1}.")
        .with(isAboutTime ? timeText(prospect.now.mean) : measuredShare(prospect.now.success),
              isAboutTime ? timeText(prospect.after.mean) : measuredShare(prospect.after.success));
}

std::string describeFigures(const deployment::Story& story) {
    const auto& [forecast, before, since] = std::tie(story.forecast, story.before, story.since);
    if (!before.success || !since.success) {
        return sentences(
            {before.success ? translate("Guard", "Success {0} before.").with(measuredShare(*before.success)) : "",
             forecast.success ? translate("Guard", "Forecast: {0}.").with(measuredShare(*forecast.success)) : ""});
    }
    return sentences(
        {course(translate("Guard", "Success {0} before, {1} since"), measuredShare(*before.success),
                measuredShare(*since.success),
                forecast.success ? std::optional(measuredShare(*forecast.success)) : std::nullopt),
         before.p99 && since.p99
             ? course(translate("Guard", "p99 {0} before, {1} since"), timeText(before.p99), timeText(since.p99),
                      forecast.p99 ? std::optional(timeText(forecast.p99)) : std::nullopt)
             : ""});
}

std::string describeHarm(const Forecast& forecast) {
    std::vector<std::string> names;
    for (const Prospect& route : forecast.harmedRoutes()) {
        names.push_back(quotedRoute(route.model));
    }
    if (!names.empty()) {
        return translate("Guard", "This is forecast to harm {0}.").with(localList(names, mostRoutesNamed));
    }
    return forecast.whole.isHarmed() ? translate("Guard", "This is forecast to do harm.") : std::string();
}

std::string describeCause(const Forecast& forecast) {
    const bool loses = forecast.whole.losesRequests() || std::ranges::any_of(forecast.routes, &Prospect::losesRequests);
    if (loses && forecast.cause) {
        return translate("Guard", "More requests end as “{0}”.").with(lab::label(*forecast.cause));
    }
    if (forecast.whole.pilesUp()) {
        return translate("Guard", "Requests arrive faster than they are served.");
    }
    return forecast.doesHarm() ? translate("Guard", "Requests take much longer.") : std::string();
}

std::vector<ForecastRow> rowsOf(const Forecast& forecast) {
    std::vector rows{successRow(translate("Guard", "Requests that succeed"), forecast.whole)};
    std::vector<Prospect> harmed = forecast.routes.size() > 1 ? forecast.harmedRoutes() : std::vector<Prospect>();
    harmed.resize(std::min(harmed.size(), mostRoutesNamed));
    for (const Prospect& route : harmed) {
        rows.push_back(route.losesRequests()
                           ? successRow(quotedRoute(route.model), route)
                           : latencyRow(translate("Guard", "p99 of {0}").with(quotedRoute(route.model)), route));
    }
    rows.push_back(latencyRow(translate("Guard", "Latency p99"), forecast.whole));
    return rows;
}

} // namespace spillway::guard
