// A guess at which drop settles a node with the least work. It affects speed, never a score.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "solver/horizon.hpp"
#include "solver/node.hpp"
#include "solver/outlook.hpp"
#include "solver/weighted_sums.hpp"

namespace fourinarow::solver {

/// What is counted about a drop. A line is open to a side while it holds none of the other's discs.
namespace feature {
enum Index : std::uint8_t {
    // These are often several.
    PairMade,        ///< Open lines that get their second disc.
    LineBlocked,     ///< Lines that were open to the other side.
    PairBlocked,     ///< Those of them in which it had two discs.
    WeakLineAbove,   ///< Its open lines through the square above that hold no pair.
    LineTwoAbove,    ///< Open lines through the square that the mover gets if the other follows.
    PairTwoAbove,    ///< Those of them that hold a pair.
    SafeReply,       ///< The other side's safe drops.
    LooseFour,       ///< Fours that following up would leave to the other side.
    StepFromCentre,  ///< Columns between the drop and the centre.
    // These are seldom more than one.
    Threat,          ///< The mover's threats that are not just above one of the other side's.
    TimelyThreat,    ///< Those of them on a row that following up would give the mover.
    StackedThreats,  ///< Two of them, one on the other.
    NearingThreat,   ///< It fills a column towards one of the mover's threats.
    NearingDanger,   ///< It fills a column towards one of the other side's.
    UprightPair,     ///< It lands on the mover's disc, with room for an upright four.
    UprightBlocked,  ///< It lands on two of the other side's, which had such room.
    EvenRow,
    TopRow,
    OnLastDrop,
    // Repeating what worked leads to positions that are already known.
    LastCutoff,  ///< It was the last to reach a target with this many discs on the grid.
    LastAnswer,  ///< It was the last to do so in answer to the same drop.
    Count
};
}  // namespace feature

/// What each feature is worth.
using FeatureWeights = std::array<std::int16_t, feature::Count>;
/// For each situation: the sum of 4 if the mover must win rather than hold out, 2 if it is the
/// second player, and 1 if the horizon is near.
using OrderWeights = std::array<FeatureWeights, 8>;

inline constexpr OrderWeights tuned_weights = {{
#include "solver/order_weights.inc"
}};

class MoveOrder {
public:
    /// `weights` must outlive this.
    explicit MoveOrder(const OrderWeights& weights) : weights_(&weights) {}

    /// A positive 16-bit number for each of `drops`. Higher is better.
    [[nodiscard, gnu::always_inline]] Lanes promise(const Node& node, int target,
                                                    const Lanes& drops,
                                                    const Outlook<Lanes>& outlook) const {
        const FeatureWeights& worth = (*weights_)[situation_of(node, target)];
        WeightedSums sums;
        weigh_threats(sums, worth, node, drops, outlook);
        weigh_lines(sums, worth, node, drops);
        weigh_squares(sums, worth, node, drops);
        sums.add_any(drops & last_cutoffs_[depth_of(node)], worth[feature::LastCutoff]);
        sums.add_any(drops & last_answers_[last_drop_of(node)], worth[feature::LastAnswer]);
        return sums.totals();
    }

    /// `drop` reached the target at `node`.
    [[gnu::always_inline]] void note_cutoff(const Node& node, Bitboard drop) {
        last_cutoffs_[depth_of(node)] = drop;
        last_answers_[last_drop_of(node)] = drop;
    }

private:
    static constexpr int near_horizon = 14;

    static std::size_t depth_of(const Node& node) { return static_cast<std::size_t>(node.discs); }

    /// Its square, or 64 at the root, and who made it.
    static std::size_t last_drop_of(const Node& node) {
        return 2 * static_cast<std::size_t>(std::countr_zero(node.last_drop)) + depth_of(node) % 2;
    }

    static std::size_t situation_of(const Node& node, int target) {
        return (target > 0 ? 4U : 0U) + (node.discs % 2 != 0 ? 2U : 0U) +
               (discs_to_horizon(node.discs, target) < near_horizon ? 1U : 0U);
    }

    [[gnu::always_inline]] static void weigh_threats(WeightedSums& sums,
                                                     const FeatureWeights& worth, const Node& node,
                                                     const Lanes& drops,
                                                     const Outlook<Lanes>& outlook) {
        const Lanes useful = outlook.threats & ~(node.danger << step::upright);
        const Lanes unplayable = ~((node.position.occupied() | drops) + bottom_row);
        const Bitboard own_rows = node.discs % 2 == 0 ? odd_rows : even_rows;
        sums.add_each(useful, worth[feature::Threat]);
        sums.add_each(useful & unplayable & own_rows, worth[feature::TimelyThreat]);
        sums.add_any(useful & (useful >> step::upright), worth[feature::StackedThreats]);
        sums.add_any(columns_of(outlook.threats & unplayable) & drops,
                     worth[feature::NearingThreat]);
        sums.add_each(outlook.replies, worth[feature::SafeReply]);
        sums.add_each(outlook.plan.leader_fours, worth[feature::LooseFour]);
        sums.add_any(drops & columns_of(node.danger), worth[feature::NearingDanger]);
    }

    [[gnu::always_inline]] static void weigh_lines(WeightedSums& sums, const FeatureWeights& worth,
                                                   const Node& node, const Lanes& drops) {
        const auto& [own_one, own_two] = node.mover_lines;
        const auto& [their_one, their_two] = node.waiter_lines;
        const Lanes here = lines_through(drops, 0);
        const Lanes two_above = lines_through(drops, 2);
        sums.add_each(here & (own_one & ~own_two & ~their_one), worth[feature::PairMade]);
        sums.add_each(here & ~own_one, worth[feature::LineBlocked]);
        sums.add_each(here & (their_two & ~own_one), worth[feature::PairBlocked]);
        sums.add_each(lines_through(drops, 1) & ~(own_one | their_two),
                      worth[feature::WeakLineAbove]);
        sums.add_each(two_above & ~their_one, worth[feature::LineTwoAbove]);
        sums.add_each(two_above & (own_two & ~their_one), worth[feature::PairTwoAbove]);
    }

    [[gnu::always_inline]] static void weigh_squares(WeightedSums& sums,
                                                     const FeatureWeights& worth, const Node& node,
                                                     const Lanes& drops) {
        constexpr Bitboard lower_rows = bottom_row * 0b000111;
        constexpr Bitboard top_row = bottom_row << (row_count - 1);
        // A bit for each step from the centre.
        constexpr Bitboard distances = 0x07'03'01'00'01'03'07;
        const Bitboard waiter = node.position.waiter();
        const Bitboard their_pairs = waiter & ((waiter & lower_rows) << step::upright);
        sums.add_any(drops & ((node.position.mover() & lower_rows) << step::upright),
                     worth[feature::UprightPair]);
        sums.add_any(drops & top_row, worth[feature::TopRow]);
        sums.add_each(columns_of(drops) & distances, worth[feature::StepFromCentre]);
        sums.add_any(drops & even_rows, worth[feature::EvenRow]);
        sums.add_any(drops & (their_pairs << step::upright), worth[feature::UprightBlocked]);
        sums.add_any(drops & (node.last_drop << step::upright), worth[feature::OnLastDrop]);
    }

    const OrderWeights* weights_;
    std::array<Bitboard, square_count> last_cutoffs_{};
    std::array<Bitboard, std::size_t{2} * 65> last_answers_{};
};

}  // namespace fourinarow::solver
