// A guess at which drop settles a node with the least work. It affects speed, never a score.
#pragma once

#include <bit>

#include "solver/follow_up.hpp"
#include "solver/node.hpp"

namespace fourinarow::solver {

/// Higher is better. `threats` are the mover's after `drop`.
[[gnu::always_inline]] inline int promise(const Node& node, Bitboard drop, Bitboard threats,
                                          Bitboard) {
    const LineSet here = lines_through(drop);
    const LineSet mine = ~node.waiter_lines.one;
    const LineSet theirs = ~node.mover_lines.one;
    const Bitboard useful = threats & ~(node.danger << 1);
    const Bitboard good_rows = node.discs % 2 == 0 ? odd_rows : even_rows;
    return 30 * std::popcount(useful) + 20 * std::popcount(useful & good_rows) +
           8 * std::popcount(here & mine & node.mover_lines.one) +
           6 * std::popcount(here & theirs & node.waiter_lines.one) +
           2 * std::popcount(here & mine) + 2 * std::popcount(here & theirs) -
           4 * std::popcount(lines_through(drop << 1) & ~here & theirs & node.waiter_lines.one);
}

}  // namespace fourinarow::solver
