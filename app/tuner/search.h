#pragma once

#include "tuner/exam.h"

namespace spillway::lab {

/// The cases that a search for these scenarios goes by. `drilled` says for each whether its drills are among them.
/// Those to confirm on have other seeds and more requests, and play each scenario whole.
enum class Stage { Search, Confirmation };
std::vector<ExamCase> casesOf(const std::vector<Scenario>& scenarios, const std::vector<bool>& drilled, Stage stage,
                              uint64_t seed);

/// Looks for the smallest harmless change that passes most. It gives the best first, and then larger changes to fall
/// back on. See the exam's health afterwards.
Contenders search(const SearchSpace& space, Exam& exam, uint64_t seed);

/// Chooses among the saved one and those that a search found, on an exam that the search never saw. No change of the
/// result can be taken back without a loss there.
Contender settle(const SearchSpace& space, Exam& exam, const Contenders& found);

} // namespace spillway::lab
