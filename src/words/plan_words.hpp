// Plans in words: first why it wins, then the drop, and then the way of answering.
#pragma once

#include <string>

#include "analysis/facts/plan_reason.hpp"
#include "words/paragraph.hpp"

namespace fourinarow {

/// Says why `winner` wins. Plans, hints and `threats` all give their reason with this.
void say_reason(Paragraph& out, Side winner, const PlanReason& reason);

/// Says how to answer from now on.
void say_rule(Paragraph& out, Side winner, const RuleOfPlay& rule);

/// Someone who does just what it says, and asks again when it says so, wins.
std::string plan_in_words(const Plan& plan, const Narrator& narrator);

/// Which drops hold the draw, and what the most tempting other one would allow.
std::string plan_in_words(const DrawnPlan& plan, const Narrator& narrator);

std::string plan_in_words(const Prospect& prospect, const Narrator& narrator);

/// Says which drops lead to the board on which the proof of `plan` starts.
std::string way_to_proof_in_words(const Plan& plan, const Narrator& narrator);

/// A word on the drop at `index` in the plan's line.
std::string step_in_words(const Plan& plan, std::size_t index, const Narrator& narrator);

}  // namespace fourinarow
