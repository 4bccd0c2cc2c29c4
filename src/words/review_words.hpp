// What a teacher would say of a game that was played, and of each move in it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/review.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// What was played, and what is wrong with it. Nothing unless it was a mistake or slow.
std::optional<std::string> reason_for(const ReviewedMove& move, const Narrator& narrator);

/// That reason and the better drop, or for a sound move a word on it.
std::string remark_on(const ReviewedMove& move, const Narrator& narrator);

/// The `chief_move` for whoever the narrator calls "you". Null if there is none.
const ReviewedMove* chief_move(const Review& review, const Narrator& narrator);

/// Whether that is the move that lost the game. A review then starts with it, and otherwise with
/// how the game ended.
bool is_chief_move_key(const Review& review, const Narrator& narrator);

/// The one lesson of the game: its chief move, what that allowed, what was better, and what to look
/// for next time.
std::string lesson_of(const Review& review, const Narrator& narrator);

/// A sentence on the turning point, if it came before the key move and the lesson is on that.
std::string earlier_turn_in(const Review& review, const Narrator& narrator);

/// Who won, with which line, and why it was not stopped. Or that nobody has won.
std::string how_it_ended(const Game& game, const Narrator& narrator);

/// A paragraph for each kind of slip that those two leave untold.
std::vector<std::string> other_slips_in(const Review& review, const Narrator& narrator);

}  // namespace fourinarow
