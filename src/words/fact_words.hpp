// The words for the small facts of which plans, reviews and hints are all made.
#pragma once

#include <string>
#include <vector>

#include "analysis/facts/finish.hpp"
#include "analysis/facts/purpose.hpp"
#include "words/paragraph.hpp"

namespace fourinarow {

/// What a drop does, as a phrase that can follow "which", such as "blocks [his] vertical line".
std::string phrase_for(const Purpose& purpose, const Narrator& narrator);

/// The threats of a fork or a stack, as in "two threats at once, in columns 2 and 6".
std::string phrase_for(const Fork& fork, const Narrator& narrator);
std::string phrase_for(const Stack& stack, const Narrator& narrator);

/// The columns of `drops` in their order, as in "3, then 5, then 3".
std::string phrase_for(const std::vector<Square>& drops, const Narrator& narrator);

/// Says what the loser faces once the `winner` has made his drops.
void say_finish(Paragraph& out, Side winner, const Finish& finish);

/// Says which drops the winner can make, and how they end. `when` is the first word, such as "Now".
void say_tactic(Paragraph& out, std::string_view when, const Tactic& tactic);

}  // namespace fourinarow
