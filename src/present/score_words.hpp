// Exact scores in plain words.
#pragma once

#include <string>

#include "fourinarow/position.hpp"

namespace fourinarow {

/// The discs that the winner has yet to drop, when the side to move has this score, not 0.
int moves_to_win(int score, const Position& position);

/// `win`, `draw` or `loss`.
std::string_view verdict_word(int score);

/// `win in 3`, `draw` or `loss in 2`, counting the winner's moves.
std::string outlook(int score, const Position& position);

/// `W3`, `D` or `L2`.
std::string short_outlook(int score, const Position& position);

}  // namespace fourinarow
