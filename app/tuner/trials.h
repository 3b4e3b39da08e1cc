#pragma once

#include "lab/job.h"
#include "lab/results/run.h"

// All that drills, capacity and the tuner run goes through play().
namespace spillway::lab {

struct Trial {
    Scenario scenario;
    Contender contender;
    Seeds seeds;
};

/// The figures of each trial's seeds together, on all cores. A steady scenario whose only flaw is a growing backlog
/// is played again for longer, unless it is very long already.
Result<std::vector<Figures>> play(std::vector<Trial> trials, const Job& job = {});
Result<Figures> playOne(const Trial& trial, const Job& job = {});

/// The scenario with a length and seeds that bring about that many requests, and with an objective if it had none.
/// A steady one takes up to 4 times as many where its calls are slow or a route is rare. Any other keeps its length
/// up to 4 times as many, and is condensed beyond that.
Trial trialOf(Scenario scenario, const Contender& contender, double requests, uint64_t seed);

/// Translated. Names the fields whose values the scenario's own policy changes replace, if there are any.
std::optional<std::string> overrideNotice(const Scenario& scenario);

/// Nothing in it changes with time.
bool isSteady(const Scenario& scenario);

/// The objective is met, or would be if the twin matched. That is what a search can go by, but it is no verdict.
bool holds(const Figures& figures);

} // namespace spillway::lab
