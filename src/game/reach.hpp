// Whether some legal game leads to a grid.
#pragma once

#include "fourinarow/game.hpp"

namespace fourinarow {

/// A game that ends in this grid, always the same one, or what makes the grid impossible.
Result<Game> reach(Bitboard opener, Bitboard second);

/// Whether the discs can be dropped in turn. Requires the right numbers of them, none floating
/// and no four.
bool has_order(const Position& position);

/// The top discs that the side that moved last could take back.
constexpr Bitboard last_disc_candidates(const Position& position) {
    return position.waiter() & ~(position.occupied() >> 1);
}

/// The position before `disc`, one of the `last_disc_candidates`, was dropped.
constexpr Position without(const Position& position, Bitboard disc) {
    return {position.waiter() ^ disc, position.occupied() ^ disc};
}

}  // namespace fourinarow
