// What the side that just moved (the follower) is sure of by only answering the other (the leader).
//
// Pair the empty squares of each column from the top down. When the leader takes the lower square
// of a pair, the follower takes the upper one, and so claims rows 2, 4 and 6. A playable square
// may be left over in some columns. If their number is even, the follower answers one with
// another, and the leader is credited with all of them.
//
// That number is even when the opener leads. When the second player leads it is odd, and the
// follower needs a threat on row 3 or 5 to put it right: that column is paired from the threat
// down, as no disc will be dropped above it. Without such a threat the follower claims nothing,
// but can still block every upright line, since one drop never makes two of those.
//
// If the leader has no four even with every square that is not claimed, nor above a claimed
// threat, the leader cannot win.
//
// This bound and the horizon leave little for other well-known ideas to save. With no book, on
// random positions of 10 and 14 discs, Allis's baseinverse, vertical and aftereven rules together
// save 2.6% of the nodes and take 7% more time. Keys that leave out the discs that can no longer be
// part of any four save 2.3% of the nodes and take 33% more time.
#pragma once

#include <bit>

#include "game/bitboard.hpp"
#include "solver/lanes.hpp"
#include "solver/score.hpp"

namespace fourinarow::solver {

inline constexpr Bitboard odd_rows = bottom_row * 0b010101;   ///< Rows 1, 3 and 5.
inline constexpr Bitboard even_rows = bottom_row * 0b101010;  ///< Rows 2, 4 and 6.
inline constexpr Bitboard above_grid = bottom_row << row_count;

/// Every square of each column that holds one of `squares`.
template <typename Bits>
[[gnu::always_inline]] inline Bits columns_of(const Bits& squares) {
    const Bits carries = (squares + all_squares) & above_grid;
    return carries - (carries >> row_count);
}

/// In each column, the squares below the lowest of `squares`. A column with none is included whole.
template <typename Bits>
[[gnu::always_inline]] inline Bits below_lowest(const Bits& squares) {
    const Bits stops = squares | above_grid;
    return (stops - bottom_row) & ~stops;
}

/// The same as `four_starts`, but it also works on `Lanes`.
template <int Step, typename Bits>
[[gnu::always_inline]] inline Bits fours_along(const Bits& discs) {
    const Bits pairs = discs & (discs >> Step);
    return pairs & (pairs >> (2 * Step));
}

template <typename Bits>
struct FollowUp {
    Bits claimed;       ///< The empty squares that the follower gets.
    Bits leader_fours;  ///< Empty if the leader cannot win.
};

/// `threats` are the follower's threats, and `discs` is the number of discs in `occupied`.
template <typename Bits>
[[gnu::always_inline]] inline FollowUp<Bits> follow_up(const Bits& follower, const Bits& occupied,
                                                       const Bits& threats, int discs) {
    const Bits empty = ~occupied & all_squares;
    const Bits unplayable = empty & ~(occupied + bottom_row);
    Bits claimed = unplayable & even_rows;
    Bits if_claiming = empty | occupied;  // The whole grid, or 0 if the follower claims nothing.
    if (discs % 2 != 0) {
        const Bits odd_threats = threats & unplayable & odd_rows;
        if_claiming ^= if_empty(odd_threats, if_claiming);
        claimed = (claimed ^ (unplayable & columns_of(odd_threats & -odd_threats))) & if_claiming;
    }
    const Bits leader =
        (occupied ^ follower) | (empty & ~claimed & below_lowest(threats & claimed));
    return {claimed, fours_along<step::upright>(leader & if_claiming) |
                         fours_along<step::across>(leader) | fours_along<step::rising>(leader) |
                         fours_along<step::falling>(leader)};
}

/// The least that the follower scores, given that the leader cannot win.
[[gnu::always_inline]] inline int follow_up_score(Bitboard follower, Bitboard threats,
                                                  Bitboard claimed) {
    const Bitboard claimed_threats = threats & claimed;
    if (claimed_threats == 0) {
        return has_four(follower | claimed) ? win_with_disc(square_count) : 0;
    }
    // At worst the grid fills up to two squares below each such threat. Two discs later it is over.
    const int harmless = std::popcount(below_lowest(claimed_threats >> step::upright));
    return win_with_disc(harmless + 2);
}

}  // namespace fourinarow::solver
