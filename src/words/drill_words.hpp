// What is said of a drop in a drill. The player is always "you".
#pragma once

#include <string>

#include "analysis/goal.hpp"
#include "analysis/plan.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// What is wrong with the drop that has just been made in `before`.
std::string fault_in_words(const Fault& fault, const Position& before, const Narrator& narrator);

/// Names the `drops` that would have been right.
std::string right_drops_in_words(Bitboard drops, const Narrator& narrator);

/// What is still to be done, in a few words.
std::string goal_in_words(const Goal& goal);

/// Why the solution works.
std::string solution_in_words(const Merit& merit, const Narrator& narrator);

/// The verdict on a drop in `column` that keeps the win, while `plan` is practised.
std::string verdict_by_plan(const Plan& plan, const Game& before, Column column,
                            const Narrator& narrator);

}  // namespace fourinarow
