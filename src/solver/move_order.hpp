// Guesses which drop will decide a node with the least work. The guess affects only the speed of a
// search, and never a score.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "solver/aftermath.hpp"
#include "solver/horizon.hpp"
#include "solver/lanes.hpp"
#include "solver/node.hpp"

namespace fourinarow::solver {

/// Weighted counts of bits, in each of four lanes. AVX2 can neither count bits nor multiply whole
/// lanes, so this works on the four 16-bit quarters of each lane, which wrap round freely, and adds
/// them up once at the end.
class WeightedSums {
    using Quarters = std::uint16_t __attribute__((vector_size(sizeof(Lanes))));

public:
    /// Adds `weight` for each bit that is set in `bits`. No quarter may have all 16 bits set.
    [[gnu::always_inline]] void add_each(const Lanes& bits, std::int16_t weight) {
        const Quarters ones = quarters_of(bits);
        const Quarters twos = ones - ((ones >> 1) & 0x5555);
        const Quarters fours = (twos & 0x3333) + ((twos >> 2) & 0x3333);
        sums_ += ((fours * 0x1111) >> 12) * static_cast<std::uint16_t>(weight);
    }

    /// Adds `weight` for each quarter that has any bit set. This is cheaper than `add_each`, and
    /// nearly the same when few bits are set.
    [[gnu::always_inline]] void add_any(const Lanes& bits, std::int16_t weight) {
        const Quarters none = __builtin_convertvector(quarters_of(bits) == 0, Quarters);
        sums_ += ~none & static_cast<std::uint16_t>(weight);
    }

    /// The total of each lane, with 2^15 added to make it positive.
    [[nodiscard, gnu::always_inline]] Lanes totals() const {
        const Quarters halves = sums_ + quarters_of(lanes_of(sums_) >> 32);
        const Quarters wholes = halves + quarters_of(lanes_of(halves) >> 16);
        return (lanes_of(wholes) ^ 0x8000) & 0xFFFF;
    }

private:
    [[gnu::always_inline]] static Quarters quarters_of(const Lanes& lanes) {
        return __builtin_bit_cast(Quarters, lanes);
    }
    [[gnu::always_inline]] static Lanes lanes_of(const Quarters& quarters) {
        return __builtin_bit_cast(Lanes, quarters);
    }

    Quarters sums_{};
};

/// The features of a drop that are counted and weighed. A line is open to a side while it holds
/// none of the other side's discs, and a pair is two discs of one side in a line.
namespace feature {
enum Index : std::uint8_t {
    // A drop often has several of each of these.
    PairMade,     ///< Open lines that get their second disc.
    LineBlocked,  ///< Lines that were open to the other side.
    PairBlocked,  ///< Such lines in which the other side had a pair.
    /// The other side's open lines through the square above, if they hold no pair.
    WeakLineAbove,
    /// Open lines through the square two above, which the mover gets if the other side follows up.
    LineTwoAbove,
    PairTwoAbove,    ///< Such lines that hold a pair.
    SafeReply,       ///< The other side's safe drops.
    LooseFour,       ///< Fours that following up would leave to the other side.
    StepFromCentre,  ///< Columns between the drop and the centre.
    // A drop seldom has more than one of each of these.
    Threat,          ///< The mover's threats that are not just above one of the other side's.
    TimelyThreat,    ///< Such threats on a row that following up would give the mover.
    StackedThreats,  ///< Two such threats, one directly above the other.
    NearingThreat,   ///< The drop is in a column where the mover has a threat higher up.
    NearingDanger,   ///< The drop is in a column where the other side has a threat.
    UprightPair,     ///< The drop lands on the mover's disc, with room for an upright four.
    UprightBlocked,  ///< The drop lands on two of the other side's discs that had such room.
    EvenRow,
    TopRow,
    OnLastDrop,
    // Repeating a drop that worked before leads to positions that are already in the table.
    LastCutoff,  ///< The drop was the last to reach a target with this many discs on the grid.
    LastAnswer,  ///< The drop was the last to reach a target in answer to the same drop.
    Count
};
}  // namespace feature

/// What each feature is worth.
using FeatureWeights = std::array<std::int16_t, feature::Count>;
/// There is a set of weights for each of eight situations. A situation's index has 4 added if the
/// mover must win rather than hold out, 2 if the mover is the second player, and 1 if the horizon
/// is near.
using OrderWeights = std::array<FeatureWeights, 8>;

inline constexpr OrderWeights tuned_weights = {{
#include "solver/order_weights.inc"
}};

class MoveOrder {
public:
    /// `weights` must outlive this.
    explicit MoveOrder(const OrderWeights& weights) : weights_(&weights) {}

    /// Rates each of `drops` with a positive 16-bit number. Higher is better.
    [[nodiscard, gnu::always_inline]] Lanes promise(const Node& node, int target,
                                                    const Lanes& drops,
                                                    const Aftermath<Lanes>& aftermath) const {
        const FeatureWeights& worth = (*weights_)[situation_of(node, target)];
        WeightedSums sums;
        weigh_threats(sums, worth, node, drops, aftermath);
        weigh_lines(sums, worth, node, drops);
        weigh_squares(sums, worth, node, drops);
        sums.add_any(drops & last_cutoffs_[depth_of(node)], worth[feature::LastCutoff]);
        sums.add_any(drops & last_answers_[last_drop_of(node)], worth[feature::LastAnswer]);
        return sums.totals();
    }

    /// Records that `drop` reached the target at `node`.
    [[gnu::always_inline]] void note_cutoff(const Node& node, Bitboard drop) {
        last_cutoffs_[depth_of(node)] = drop;
        last_answers_[last_drop_of(node)] = drop;
    }

private:
    static constexpr int near_horizon = 14;

    static std::size_t depth_of(const Node& node) { return static_cast<std::size_t>(node.discs); }

    /// An index made of the last drop's square (64 at the root) and the side that made it.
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
                                                     const Aftermath<Lanes>& aftermath) {
        const Lanes useful = aftermath.threats & ~(node.danger << step::upright);
        const Lanes unplayable = ~((node.position.occupied() | drops) + bottom_row);
        const Bitboard own_rows = node.discs % 2 == 0 ? odd_rows : even_rows;
        sums.add_each(useful, worth[feature::Threat]);
        sums.add_each(useful & unplayable & own_rows, worth[feature::TimelyThreat]);
        sums.add_any(useful & (useful >> step::upright), worth[feature::StackedThreats]);
        sums.add_any(columns_of(aftermath.threats & unplayable) & drops,
                     worth[feature::NearingThreat]);
        sums.add_each(aftermath.replies, worth[feature::SafeReply]);
        sums.add_each(aftermath.plan.leader_fours, worth[feature::LooseFour]);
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
        // Each column has as many bits set as it is steps from the centre.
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
