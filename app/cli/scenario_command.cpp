#include "cli/scenario_command.h"

#include "base/amounts.h"
#include "base/json.h"
#include "base/strings.h"
#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "cli/survey.h"
#include "deployment/client/await.h"
#include "scenario/scenario_file.h"
#include "scenario/traces/timestamp.h"
#include "twin/sources/gather.h"
#include "twin/twin.h"

namespace spillway::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto scenarioKind = storage::OutputKind::GeneratedScenario;

struct TwinPlan {
    /// Of the log or Prometheus.
    twin::Range range;
    Duration watch;
    twin::CallerRetries callerRetries;
};

OrExit<monitor::WallTime> momentOption(const char* name, const std::string& text) {
    const monitor::WallTime now = monitor::wallClock();
    if (const auto date = lab::parseTimestamp(text)) {
        return monitor::WallTime(std::chrono::floor<std::chrono::milliseconds>(*date));
    }
    if (const auto seconds = parseNumber<double>(text); seconds > 1e9 && seconds < 1e10) {
        return monitor::WallTime(std::chrono::milliseconds(std::llround(*seconds * 1000)));
    }
    if (const Result<Duration> ago = parseDuration(text == "now" ? "0" : text)) {
        return now - std::chrono::floor<std::chrono::milliseconds>(*ago);
    }
    return tl::unexpected(stop(
        Exit::BadInput,
        Tr::tr("%1: Give a time such as 2026-03-14T09:00:00Z, Unix seconds, or how long ago, such as 20m.").arg(name)));
}

/// Each is N for all routes, or ROUTE=N.
OrExit<twin::CallerRetries> callerRetriesOption(const std::vector<std::string>& texts) {
    twin::CallerRetries retries;
    for (const std::string& text : texts) {
        const size_t sign = text.rfind('=');
        const auto count = wholeOption("--caller-retries", text.substr(sign + 1), 0, 100, 0);
        if (!count) {
            return tl::unexpected(count.error());
        }
        if (sign == std::string::npos) {
            retries.usual = static_cast<int>(*count);
        } else {
            retries.byRoute[text.substr(0, sign)] = static_cast<int>(*count);
        }
    }
    return retries;
}

OrExit<TwinPlan> planTwin(const ScenarioOptions& options) {
    const auto last = timeOption("--last", options.last, 15min, 7 * 24h);
    const auto watch = timeOption("--watch", options.watch, 30s, longestWatch);
    const auto retries = callerRetriesOption(options.callerRetries);
    const auto to = momentOption("--to", options.to.value_or("now"));
    const auto from = options.from ? momentOption("--from", *options.from) : to;
    if (!last || !watch || !retries || !from || !to) {
        return tl::unexpected(Exit::BadInput);
    }
    if (options.from && *from >= *to) {
        return tl::unexpected(stop(Exit::BadInput, Tr::tr("--from must come before --to.")));
    }
    return TwinPlan{
        {options.from ? *from : *to - std::chrono::ceil<std::chrono::milliseconds>(*last), *to}, *watch, *retries};
}

deployment::Outcome<twin::Evidence> gatherEvidence(Session& session, const ScenarioOptions& options,
                                                   const TwinPlan& plan) {
    deployment::Connection& connection = session.connection();
    const bool hasPrometheus = connection.deployment().hasPrometheus();
    const Duration patience = connection.timing().read + 1s;
    QObject owner;
    survey(session, {.patience = patience});
    if (options.source ? options.source == "log" : !options.target.prometheus.url) {
        auto logged = deployment::await<twin::Evidence>(
            [&](const auto& reply) { twin::gatherFromLog(connection, plan.range, &owner, reply); });
        if (options.source || (logged && !logged->blindSpot)) {
            return logged;
        }
        note(logged ? QString::fromStdString(*logged->blindSpot) : logged.error().message);
    }
    if (!hasPrometheus && (options.from || options.to)) {
        return deployment::failed(deployment::Error::Kind::Missing,
                                  Tr::tr("Only the request log and Prometheus keep a past range. Give --prometheus."));
    }
    if (!hasPrometheus) {
        note(Tr::tr("Watching the gateways' metrics for %1…").arg(QString::fromStdString(localSpan(plan.watch))));
    }
    const auto source =
        hasPrometheus ? monitor::openSource(connection) : survey(session, {.watch = plan.watch, .patience = patience});
    return deployment::await<twin::Evidence>([&](const auto& reply) {
        twin::gatherFromMetrics(connection, *source,
                                hasPrometheus ? plan.range : twin::Range::last(plan.watch + patience), &owner, reply);
    });
}

Json figuresJson(const twin::CheckedFigures& figures) {
    return {{"requests", std::llround(figures.requests)},
            {"success", figures.success},
            {"p95_ms", figures.p95 ? std::optional(std::llround(toMilliseconds(*figures.p95))) : std::nullopt}};
}

Json comparisonJson(const twin::Comparison& comparison, const twin::Check& check) {
    Json overTime = Json::array();
    for (size_t index = 0; const auto& [measured, simulated] : comparison.overTime) {
        overTime.push_back({{"until_s", toSeconds(check.times[index++] - check.from)},
                            {"measured", figuresJson(measured)},
                            {"simulated", figuresJson(simulated)}});
    }
    return {{"matches", comparison.matches},
            {"measured", figuresJson(comparison.total.measured)},
            {"simulated", figuresJson(comparison.total.simulated)},
            {"over_time", overTime}};
}

Json checkJson(const twin::Check& check) {
    Json object = comparisonJson(check.whole, check);
    object.update({{"matches", check.matches()}, {"mismatches", check.mismatches}, {"routes", Json::array()}});
    for (const twin::Comparison& route : check.routes) {
        object["routes"].push_back({{"model", route.model}});
        object["routes"].back().update(comparisonJson(route, check));
    }
    return object;
}

void noteTwin(const twin::Twin& built) {
    const auto noteList = [](const QString& heading, const std::vector<std::string>& lines) {
        QString text = heading;
        std::ranges::for_each(lines, [&](const std::string& line) { text += "\n  " + QString::fromStdString(line); });
        note(text);
    };
    noteList(Tr::tr("Measured:"), built.measured);
    noteList(Tr::tr("Assumed:"), built.assumed);
    std::vector<std::string> lines{describe(built.check.whole)};
    std::ranges::transform(built.check.routes, std::back_inserter(lines),
                           [](const auto& route) { return describe(route); });
    noteList(Tr::tr("Replayed under the policy that was in force:"), lines);
    if (built.check.matches()) {
        note(Tr::tr("The twin matches what was measured."));
    } else {
        noteList(Tr::tr("The twin does not match, so no forecast from it passes:"), built.check.mismatches);
    }
}

OrExit<twin::Twin> learnTwin(Session& session, const ScenarioOptions& options, const TwinPlan& plan,
                             bool& isFromTheLog) {
    auto evidence = gatherEvidence(session, options, plan);
    if (!evidence) {
        return tl::unexpected(stop(Exit::ServerFailed, evidence.error().message));
    }
    evidence->callerRetries = plan.callerRetries;
    isFromTheLog = evidence->readingsAreLogged;
    return learn(*evidence, options.incident ? twin::Purpose::Incident : twin::Purpose::Present, WatchedJob().job())
        .map_error([](const std::string& reason) { return stop(Exit::ServerFailed, reason); });
}

} // namespace

OrExit<Baseline> readBaselineAndTwin(const TargetOptions& target, bool needsRelease,
                                     const std::optional<std::string>& watch, std::vector<lab::Scenario>& scenarios) {
    if (!scenarios.empty()) {
        return readBaseline(target, needsRelease);
    }
    if (!target.given()) {
        return tl::unexpected(
            stop(Exit::BadInput, Tr::tr("Give a scenario, or --url or --deployment to use that deployment's twin.")));
    }
    const ScenarioOptions options{.target = target, .watch = watch};
    bool isFromTheLog = false;
    const OrExit<TwinPlan> plan = planTwin(options);
    const auto session = plan ? Session::connect(target) : tl::unexpected(plan.error());
    if (!session) {
        return tl::unexpected(session.error());
    }
    return learnTwin(**session, options, *plan, isFromTheLog).map([&](twin::Twin built) {
        noteTwin(built);
        scenarios.push_back(std::move(built.scenario));
        return baselineOf(**session, needsRelease);
    });
}

Exit runScenario(const ScenarioOptions& options) {
    const OrExit<TwinPlan> plan = planTwin(options);
    Outputs outputs(options.force, {}, {});
    bool isFromTheLog = false;
    const auto built = plan.and_then([&](const TwinPlan&) { return outputs.claim(scenarioKind, options.out); })
                           .and_then([&] { return Session::connect(options.target); })
                           .and_then([&](const std::unique_ptr<Session>& session) {
                               return learnTwin(*session, options, *plan, isFromTheLog);
                           });
    if (!built) {
        return built.error();
    }
    const std::string yaml = lab::toYaml(built->scenario);
    if (!options.out) {
        printVerbatim(storage::sealed(yaml, scenarioKind));
    } else if (const OrExit<> written = outputs.write(scenarioKind, [&] { return std::string(yaml); }); !written) {
        return written.error();
    }
    noteTwin(*built);
    if (options.json) {
        printJson({{"source", isFromTheLog ? "log" : "metrics"},
                   {"measured", built->measured},
                   {"assumed", built->assumed},
                   {"check", checkJson(built->check)}});
    } else if (options.out) {
        print(Tr::tr("Wrote %1.").arg(QString::fromStdString(*options.out)));
    }
    return built->check.matches() ? Exit::Done : Exit::CheckFailed;
}

} // namespace spillway::cli
