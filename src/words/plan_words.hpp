// Plans in words. Every claim in them comes from the search that made the plan.
#pragma once

#include <string>

#include "analysis/plan.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// Two to four sentences. From where the proof starts, someone who does just what they say wins.
std::string plan_in_words(const Plan& plan, const Narrator& narrator);

/// Only the two sentences that give the plan's rule, which it must have.
std::string rule_in_words(const Plan& plan, const Narrator& narrator);

/// Which drops hold the draw, and what the most tempting other one would allow.
std::string plan_in_words(const DrawnPlan& plan, const Narrator& narrator);
std::string plan_in_words(const Prospect& prospect, const Narrator& narrator);

/// How `line` wins, as a clause such as "you can drop in 3 and get two threats at once, in columns
/// 2 and 6". The line must start with the winner.
std::string gist_of(const WinningLine& line, const Narrator& narrator);

/// Only how `line` ends, as a clause such as "he runs out of safe drops and must play under ...".
std::string ending_in_words(const WinningLine& line, const Narrator& narrator);

/// The same, for a line in which the loser had choices: "even with his best defence he runs ...".
std::string outcome_in_words(const WinningLine& line, const Narrator& narrator);

}  // namespace fourinarow
