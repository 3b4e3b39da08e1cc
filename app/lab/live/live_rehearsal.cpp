#include "lab/live/live_rehearsal.h"

#include "base/translate.h"
#include "lab/alternatives.h"
#include "lab/live/live_run.h"
#include "lab/rehearsal.h"
#include "lab/results/run_builder.h"

#include <algorithm>

namespace spillway::lab {
namespace {

Result<> checkLive(const Scenario& scenario, const std::vector<Contender>& contenders, const LiveOptions& options) {
    if (const bool inRange = options.speed >= 0.01 && options.speed <= LiveOptions::maxSpeed; !inRange) {
        return failure(translate("Lab", "Enter a speed from 0.01 to {0}.").with(LiveOptions::maxSpeed));
    }
    if (options.rolter && options.speed != 1) {
        return failure(translate("Lab", "A rolter program keeps its own clock, so it cannot be sped up."));
    }
    if (options.rolter &&
        std::ranges::any_of(contenders, [](const Contender& each) { return each.chain.has_value(); })) {
        return failure(translate("Lab", "A rolter program cannot run a middleware chain."));
    }
    if (scenario.expectedRequests() > maxLiveRequests) {
        const auto most = static_cast<int64_t>(maxLiveRequests);
        return failure(translate(
            "Lab", "A live run can have %Ln requests at most. Shorten the scenario, or simulate it.", nullptr, most));
    }
    return {};
}

/// A rolter program sets the contender's release.
Result<LiveRun::Report> play(const Scenario& scenario, Contender& contender, uint64_t seed, const LiveOptions& options,
                             const Job& job) {
    http::EventLoop loop(options.speed);
    LiveRun run(loop, options.speed, scenario, contender.policy, seed);
    const Result<> started = run.start([&](const LiveGateways::Testbed& testbed) {
        return options.rolter ? startRolter(testbed, contender.policy, *options.rolter, job)
                              : startEmbedded(testbed, contender);
    });
    if (!started) {
        return failure(started.error());
    }
    contender.release = run.gateways().release;
    const double length = toSeconds(scenario.length());
    // On a timer, because a loop that cannot keep up never runs out of events.
    http::Timer look(loop, [&] {
        job.report(std::min(1.0, toSeconds(run.now().time_since_epoch()) / length));
        if (run.isOver() || job.stop.stop_requested()) {
            loop.stop();
        }
        look.startAfter(scaled(std::chrono::milliseconds(25), options.speed));
    });
    look.startAfter({});
    loop.run();
    return job.stop.stop_requested() ? cancelled() : run.finish();
}

Result<Run> playSeeds(const Scenario& scenario, Contender contender, Seeds seeds, const LiveOptions& options,
                      const Job& job) {
    std::optional<RunBuilder> builder;
    std::vector<std::string> notices;
    bool keptUp = true;
    for (size_t index = 0; index < seeds.count; ++index) {
        auto report = play(scenario, contender, seeds.first + index, options, job.step(index, seeds.count));
        if (!report) {
            return failure(report.error());
        }
        if (!builder) {
            builder.emplace(scenario, contender, options.rolter ? Run::Mode::Rolter : Run::Mode::Live, seeds.count);
        }
        builder->add(index, std::move(report->recording));
        keptUp = keptUp && report->keptUp;
        std::ranges::copy_if(report->notices, std::back_inserter(notices),
                             [&](const std::string& notice) { return std::ranges::count(notices, notice) == 0; });
    }
    Run run = builder->finish();
    run.keptUp = keptUp;
    run.notices.insert(run.notices.begin(), notices.begin(), notices.end());
    return run;
}

Result<Rehearsal> besideSimulation(Rehearsal live, const LiveOptions& options, const Job& job) {
    std::vector<Contender> contenders = options.simulatedBeside;
    for (Contender& contender : contenders) {
        contender.release = options.rolter ? live.runs.at(0).contender.release : contender.release;
    }
    return rehearse(live.scenario, contenders, live.seeds, job).map([&](Rehearsal simulated) {
        for (ptrdiff_t place = 0; Run & run : simulated.runs) {
            live.runs.insert(live.runs.begin() + std::min(place, std::ssize(live.runs)), std::move(run));
            place += 2;
        }
        return std::move(live);
    });
}

} // namespace

Result<> checkLiveRehearsal(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds,
                            const LiveOptions& options) {
    return checkRehearsal(scenario, contenders, seeds).and_then([&] {
        return checkLive(scenario, contenders, options);
    });
}

Result<Rehearsal> rehearseLive(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds,
                               const LiveOptions& options, const Job& job) {
    if (const Result<> valid = checkLiveRehearsal(scenario, contenders, seeds, options); !valid) {
        return failure(valid.error());
    }
    Rehearsal rehearsal{withoutGuessedRetries(scenario), seeds};
    const double liveShare = options.simulatedBeside.empty() ? 1 : 0.98;
    const Job playing = job.part(0, liveShare);
    for (const Contender& contender : contenders) {
        Result<Run> run = playSeeds(rehearsal.scenario, contender, seeds, options,
                                    playing.step(rehearsal.runs.size(), contenders.size()));
        if (!run) {
            return failure(run.error());
        }
        if (const auto guessed = noticeOnGuessedRetries(scenario)) {
            run->notices.push_back(*guessed);
        }
        rehearsal.runs.push_back(std::move(*run));
    }
    return besideSimulation(std::move(rehearsal), options, job.part(liveShare, 1));
}

} // namespace spillway::lab
