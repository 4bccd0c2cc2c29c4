// What a person can see in a position, and what the solver can add. Each function needs a position
// in which the game is not over.
#pragma once

#include "fourinarow/solver.hpp"
#include "game/bitboard.hpp"
#include "game/side.hpp"

namespace fourinarow {

/// Rows 1, 3 and 5, counted from the bottom. Winning squares there suit the side that opened.
inline constexpr Bitboard odd_rows = bottom_row * 0b010101;
/// Rows 2, 4 and 6, which suit the second player.
inline constexpr Bitboard even_rows = bottom_row * 0b101010;

/// The empty squares that would give `discs` four, whether or not they can be played yet.
constexpr Bitboard winning_squares(Bitboard discs, const Position& position) {
    return completions(discs) & all_squares & ~position.occupied();
}

/// The same for `side`, in a game that `first` opened.
constexpr Bitboard winning_squares_of(Side side, const Position& position, Side first) {
    return winning_squares(discs_of(side, position, first), position);
}

/// The squares directly under `squares`.
constexpr Bitboard squares_under(Bitboard squares) {
    return (squares >> step::upright) & all_squares;
}

/// The squares that lie higher in the same column than one of `squares`.
constexpr Bitboard squares_above(Bitboard squares) {
    Bitboard above = 0;
    for (int rows = 1; rows < row_count; ++rows) {
        above = ((above | squares) << step::upright) & all_squares;
    }
    return above;
}

/// The drops that do not let the other side win on top of them.
constexpr Bitboard safe_drops(const Position& position) {
    return position.playable() & ~squares_under(winning_squares(position.waiter(), position));
}

/// The position after a drop on `square`, which must be one playable square.
constexpr Position after_drop(const Position& position, Bitboard square) {
    return {position.waiter(), position.occupied() | square};
}

/// The first of `squares` alone, which lets a loop take them one at a time.
constexpr Bitboard first_of(Bitboard squares) {
    return squares & (~squares + 1);
}

/// The score of a win with the `moves`th drop from here of the side to move.
int score_of_win_in(int moves, const Position& position);

/// The discs that the winner has yet to drop, when the side to move has this score, not 0.
int moves_to_win(int score, const Position& position);

/// The drops that score `target` or more. It stops looking once it has found two.
Bitboard drops_reaching(int target, const Position& position, Solver& solver);

/// The squares on which the side that just moved threatens to win: those that can be played, and
/// any on top of those.
Bitboard threats_against(const Position& position);

/// The drops that make two such threats, and leave the other side no win.
Bitboard forking_drops(const Position& position);

/// The lines of four that `discs` would have with each of `gaps`.
Bitboard lines_completed(Bitboard discs, Bitboard gaps);

}  // namespace fourinarow
