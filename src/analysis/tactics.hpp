// What a person can see in a position, and what the solver can add. Each needs an unfinished one.
#pragma once

#include "fourinarow/solver.hpp"

namespace fourinarow {

/// The score of a win with the `moves`th drop from here of the side to move.
int score_of_win_in(int moves, const Position& position);

/// The discs that the winner has yet to drop, when the side to move has this score, not 0.
int moves_to_win(int score, const Position& position);

/// The drops that score `target` or more. It stops at the second.
Bitboard drops_reaching(int target, const Position& position, Solver& solver);

/// The squares on which the side that just moved threatens to win: those that can be played, and
/// any on top of those.
Bitboard threats_against(const Position& position);

/// The drops that make two such threats, and leave the other side no win.
Bitboard forking_drops(const Position& position);

/// The lines of four that `discs` would have with each of `gaps`.
Bitboard lines_completed(Bitboard discs, Bitboard gaps);

}  // namespace fourinarow
