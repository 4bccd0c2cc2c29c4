// The lines of four that a fact speaks of.
#pragma once

#include <vector>

#include "analysis/tactics.hpp"

namespace fourinarow {

/// A winning square, and one line of four that it completes.
struct Four {
    Square square;
    Bitboard line;
};

/// Requires that `square` would give `discs` four.
Four four_at(Square square, Bitboard discs);

/// The winning squares of `fours`, and all the squares of their lines.
Bitboard squares_of(const std::vector<Four>& fours);
Bitboard lines_of(const std::vector<Four>& fours);

bool is_vertical(Bitboard line);

/// The lines of four that pass through `square` and hold none of the `blockers`.
std::vector<Bitboard> open_lines_through(Square square, Bitboard blockers);

/// The square on which a drop in `column` lands.
inline Square landing_square(const Position& position, Column column) {
    return {column, position.height(column)};
}

/// The winning squares that a drop in `column` gives the side that makes it, which cannot be
/// played yet and so will last.
Bitboard new_winning_squares(const Position& position, Column column);

/// The winning squares of the side that has just moved which make some drop unsafe for the other.
inline Bitboard closing_squares(const Position& position) {
    return (position.playable() & ~safe_drops(position)) << step::upright;
}

/// Whether `square` is on the rows that suit the side to move. Once all other columns are full,
/// the side that opened gets the odd rows, and the other side the even ones.
constexpr bool suits_mover(Square square, const Position& position) {
    return square.row % 2 == position.discs() % 2;
}

}  // namespace fourinarow
