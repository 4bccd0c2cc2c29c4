// What a drop leads to, as far as can be told without a search.
#pragma once

#include "solver/follow_up.hpp"
#include "solver/node.hpp"
#include "solver/score.hpp"

namespace fourinarow::solver {

/// `Bits` is a bitboard, or `Lanes` for four drops.
template <typename Bits>
struct Aftermath {
    Bits threats;  ///< The threats of the side that dropped.
    Bits replies;  ///< The other side's safe drops.
    FollowUp<Bits> plan;
};

template <typename Bits>
[[gnu::always_inline]] inline Aftermath<Bits> aftermath_of(const Node& node, const Bits& drop) {
    const Bits discs = node.position.mover() | drop;
    const Bits occupied = node.position.occupied() | drop;
    const Bits threats = threats_of(discs, occupied);
    return {threats, safe_drops(occupied, threats),
            follow_up(discs, occupied, threats, node.discs + 1)};
}

/// A score that `drop` is sure to reach. If the other side has no safe reply, the mover wins with
/// its next disc.
[[gnu::always_inline]] inline int assured_score(const Node& node, Bitboard drop,
                                                const Aftermath<Bitboard>& aftermath) {
    if (aftermath.replies == 0) {
        return win_with_disc(node.discs + 3);
    }
    if (aftermath.plan.leader_fours != 0) {
        return -score_limit;
    }
    return follow_up_score(node.position.mover() | drop, aftermath.threats, aftermath.plan.claimed);
}

}  // namespace fourinarow::solver
