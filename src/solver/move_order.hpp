// A guess at which drop settles a node with the least work. It affects speed, never a score.
#pragma once

#include <array>

#include "solver/node.hpp"
#include "solver/outlook.hpp"
#include "solver/tally.hpp"

namespace fourinarow::solver {

/// What each feature of a drop is worth. They were fitted to the nodes that whole searches take.
struct Weights {
    Tally::Weight threat;  ///< Each of the mover's that is not just above one of the other side's.
    Tally::Weight
        timely_threat;  ///< Each of those on a row that following up would give the mover.
    Tally::Weight stacked_threats;  ///< Each two of them, one on top of the other.
    Tally::Weight nearing_threat;   ///< The drop fills a column towards one of them.
    Tally::Weight reply;            ///< Each safe reply.
    Tally::Weight loose_four;       ///< Each four that following up would leave to the other side.
    Tally::Weight pair_made;        ///< Each open line that gets its second disc.
    Tally::Weight line_blocked;     ///< Each line that was open to the other side.
    Tally::Weight pair_blocked;     ///< Each of those in which it had two discs.
    Tally::Weight weak_line_above;  ///< Each of the others, through the square above.
    Tally::Weight
        line_two_above;          ///< Each open line through the square that the mover may get next.
    Tally::Weight upright_pair;  ///< The drop lands on the mover's disc, with room for four.
    Tally::Weight top_row;
    Tally::Weight off_centre;  ///< Each column from the centre.
};

/// For a mover who must only hold out, and for one who must win.
inline constexpr std::array<Weights, 2> weights_by_aim = {{
    {40, 16, 32, 16, -16, -7, 7, 7, 12, 5, 6, 5, 19, -8},
    {40, 47, 65, 56, -6, -4, 11, 3, 0, 3, 7, 24, 36, -1},
}};

[[gnu::always_inline]] inline void weigh_threats(Tally& tally, const Weights& worth,
                                                 const Node& node, const Lanes& drops,
                                                 const Outlook<Lanes>& outlook) {
    const Lanes useful = outlook.threats & ~(node.danger << step::upright);
    const Lanes unplayable = ~((node.position.occupied() | drops) + bottom_row);
    const Bitboard own_rows = node.discs % 2 == 0 ? odd_rows : even_rows;
    tally.add_each(useful, worth.threat);
    tally.add_each(useful & unplayable & own_rows, worth.timely_threat);
    tally.add_any(useful & (useful >> step::upright), worth.stacked_threats);
    tally.add_any(columns_of(outlook.threats & unplayable) & drops, worth.nearing_threat);
    tally.add_each(outlook.replies, worth.reply);
    tally.add_each(outlook.plan.leader_fours, worth.loose_four);
}

[[gnu::always_inline]] inline void weigh_lines(Tally& tally, const Weights& worth, const Node& node,
                                               const Lanes& drops) {
    const auto& [own_one, own_two] = node.mover_lines;
    const auto& [their_one, their_two] = node.waiter_lines;
    const Lanes here = lines_through(drops, 0);
    tally.add_each(here & (own_one & ~own_two & ~their_one), worth.pair_made);
    tally.add_each(here & ~own_one, worth.line_blocked);
    tally.add_each(here & (their_two & ~own_one), worth.pair_blocked);
    tally.add_each(lines_through(drops, 1) & ~(own_one | their_two), worth.weak_line_above);
    tally.add_each(lines_through(drops, 2) & ~their_one, worth.line_two_above);
}

[[gnu::always_inline]] inline void weigh_squares(Tally& tally, const Weights& worth,
                                                 const Node& node, const Lanes& drops) {
    constexpr Bitboard lower_rows = bottom_row * 0b000111;
    constexpr Bitboard top_row = bottom_row << (row_count - 1);
    constexpr Bitboard distances = 0x07'03'01'00'01'03'07;  // A bit for each step from the centre.
    tally.add_any(drops & ((node.position.mover() & lower_rows) << step::upright),
                  worth.upright_pair);
    tally.add_any(drops & top_row, worth.top_row);
    tally.add_each(columns_of(drops) & distances, worth.off_centre);
}

/// A positive 16-bit number for each of `drops`. Higher is better.
[[gnu::always_inline]] inline Lanes promise(const Node& node, int target, const Lanes& drops,
                                            const Outlook<Lanes>& outlook) {
    const Weights& worth = weights_by_aim[target > 0 ? 1 : 0];
    Tally tally;
    weigh_threats(tally, worth, node, drops, outlook);
    weigh_lines(tally, worth, node, drops);
    weigh_squares(tally, worth, node, drops);
    return tally.totals();
}

}  // namespace fourinarow::solver
