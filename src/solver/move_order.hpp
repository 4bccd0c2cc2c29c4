// A guess at which drop settles a node with the least work. It affects speed, never a score.
#pragma once

#include <array>
#include <cstddef>

#include "solver/node.hpp"
#include "solver/outlook.hpp"
#include "solver/weighted_sums.hpp"

namespace fourinarow::solver {

/// What each feature of a drop is worth to a mover who must only hold out, and to one who must win.
/// The numbers were fitted to the nodes that whole searches take.
namespace worth {
using ByAim = std::array<WeightedSums::Weight, 2>;

/// Each of the mover's threats that is not just above one of the other side's.
inline constexpr ByAim threat = {40, 40};
/// Each of those on a row that following up would give the mover.
inline constexpr ByAim timely_threat = {16, 47};
inline constexpr ByAim stacked_threats = {32, 65};
/// The drop fills a column towards one of the mover's threats.
inline constexpr ByAim nearing_threat = {16, 56};
inline constexpr ByAim safe_reply = {-16, -6};
/// Each four that following up would leave to the other side.
inline constexpr ByAim loose_four = {-7, -4};

/// Each open line that gets its second disc.
inline constexpr ByAim pair_made = {7, 11};
/// Each line that was open to the other side, and each of those in which it had two discs.
inline constexpr ByAim line_blocked = {7, 3};
inline constexpr ByAim pair_blocked = {12, 0};
/// Each line through the square above that is open to the other side but holds no pair.
inline constexpr ByAim weak_line_above = {5, 3};
/// Each open line through the square that the mover gets if the other side follows.
inline constexpr ByAim line_two_above = {6, 7};

/// The drop lands on the mover's own disc, with room for an upright four.
inline constexpr ByAim upright_pair = {5, 24};
inline constexpr ByAim top_row = {19, 36};
inline constexpr ByAim step_from_centre = {-8, -1};
}  // namespace worth

[[gnu::always_inline]] inline void weigh_threats(WeightedSums& sums, std::size_t aim,
                                                 const Node& node, const Lanes& drops,
                                                 const Outlook<Lanes>& outlook) {
    const Lanes useful = outlook.threats & ~(node.danger << step::upright);
    const Lanes unplayable = ~((node.position.occupied() | drops) + bottom_row);
    const Bitboard own_rows = node.discs % 2 == 0 ? odd_rows : even_rows;
    sums.add_each(useful, worth::threat[aim]);
    sums.add_each(useful & unplayable & own_rows, worth::timely_threat[aim]);
    sums.add_any(useful & (useful >> step::upright), worth::stacked_threats[aim]);
    sums.add_any(columns_of(outlook.threats & unplayable) & drops, worth::nearing_threat[aim]);
    sums.add_each(outlook.replies, worth::safe_reply[aim]);
    sums.add_each(outlook.plan.leader_fours, worth::loose_four[aim]);
}

[[gnu::always_inline]] inline void weigh_lines(WeightedSums& sums, std::size_t aim,
                                               const Node& node, const Lanes& drops) {
    const auto& [own_one, own_two] = node.mover_lines;
    const auto& [their_one, their_two] = node.waiter_lines;
    const Lanes here = lines_through(drops, 0);
    sums.add_each(here & (own_one & ~own_two & ~their_one), worth::pair_made[aim]);
    sums.add_each(here & ~own_one, worth::line_blocked[aim]);
    sums.add_each(here & (their_two & ~own_one), worth::pair_blocked[aim]);
    sums.add_each(lines_through(drops, 1) & ~(own_one | their_two), worth::weak_line_above[aim]);
    sums.add_each(lines_through(drops, 2) & ~their_one, worth::line_two_above[aim]);
}

[[gnu::always_inline]] inline void weigh_squares(WeightedSums& sums, std::size_t aim,
                                                 const Node& node, const Lanes& drops) {
    constexpr Bitboard lower_rows = bottom_row * 0b000111;
    constexpr Bitboard top_row = bottom_row << (row_count - 1);
    constexpr Bitboard distances = 0x07'03'01'00'01'03'07;  // A bit for each step from the centre.
    sums.add_any(drops & ((node.position.mover() & lower_rows) << step::upright),
                 worth::upright_pair[aim]);
    sums.add_any(drops & top_row, worth::top_row[aim]);
    sums.add_each(columns_of(drops) & distances, worth::step_from_centre[aim]);
}

/// A positive 16-bit number for each of `drops`. Higher is better.
[[gnu::always_inline]] inline Lanes promise(const Node& node, int target, const Lanes& drops,
                                            const Outlook<Lanes>& outlook) {
    const std::size_t aim = target > 0 ? 1 : 0;
    WeightedSums sums;
    weigh_threats(sums, aim, node, drops, outlook);
    weigh_lines(sums, aim, node, drops);
    weigh_squares(sums, aim, node, drops);
    return sums.totals();
}

}  // namespace fourinarow::solver
