// Tests that the next few discs decide. They are much of any search, and trying every safe drop on
// bare bitboards costs less than ordering or remembering them would.
//
// This is plain minimax over safe drops. Leaving out the others is sound because each loses to the
// next disc, which no safe drop does.
#pragma once

#include "solver/node.hpp"
#include "solver/score.hpp"

namespace fourinarow::solver {

/// A test against `target` asks whether one side wins in time: the mover if `target` is positive,
/// and otherwise the other. Counting from the next disc, this is the last with which it can.
constexpr int discs_to_horizon(int discs, int target) {
    const int last_disc = square_count + 2 - 2 * (target > 0 ? target : 1 - target);
    const int left = last_disc - discs;
    return target > 0 ? (left - 1) | 1 : left & ~1;  // The mover's discs are the odd ones.
}

/// For odd `Discs`, whether the mover wins within that many. For even, whether it does not lose
/// within them. It must have safe `drops` and no win at once, and the grid room for `Discs` more.
template <int Discs>
[[gnu::always_inline]] inline bool wins_or_holds(Bitboard mover, Bitboard occupied,
                                                 Bitboard drops) {
    do {
        if constexpr (Discs == 3) {
            const Lanes four = take_lanes(drops);
            if (union_of(if_empty(replies_to(four, mover, occupied), four)) != 0) {
                return true;
            }
        } else {
            const Bitboard drop = drops & -drops;
            const Bitboard replies = replies_to(drop, mover, occupied);
            if (replies == 0 ||
                !wins_or_holds<Discs - 1>(mover ^ occupied, occupied | drop, replies)) {
                return true;
            }
            drops ^= drop;
        }
    } while (drops != 0);
    return false;
}

inline constexpr int short_horizon = 6;

/// Whether `node` reaches a target whose `horizon` is from 3 to `short_horizon` discs away.
template <int Discs = short_horizon>
[[gnu::always_inline]] inline bool reaches_target(int horizon, const Node& node) {
    if constexpr (Discs > 3) {
        if (horizon < Discs) {
            return reaches_target<Discs - 1>(horizon, node);
        }
    }
    return wins_or_holds<Discs>(node.position.mover(), node.position.occupied(), node.drops);
}

}  // namespace fourinarow::solver
