// What a teacher would say of a game that was played, and of each move in it.
#pragma once

#include <optional>
#include <string>

#include "analysis/review.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// One sentence on what was wrong with `move`, in terms of the board. Nothing if it was sound.
std::optional<std::string> reason_for(const ReviewedMove& move, const Narrator& narrator);

/// That reason and what the better drop would have done, or for a sound move a word on it.
std::string remark_on(const ReviewedMove& move, const Narrator& narrator);

/// Who won, with which line, and why it could not be stopped. Or that nobody has won.
std::string how_it_ended(const Review& review, const Narrator& narrator);

/// Names the move at which the game was decided, or says that there was none.
std::string where_it_turned(const Review& review, const Narrator& narrator);

}  // namespace fourinarow
