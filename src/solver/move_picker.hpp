// Examines the safe drops of a node four at a time, and then hands them out best first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "solver/aftermath.hpp"
#include "solver/known_bounds.hpp"
#include "solver/move_order.hpp"

namespace fourinarow::solver {

/// Call `survey`, then `rank`, then `next`. Moves are numbered from the left.
class MovePicker {
public:
    /// Examines the drops of `node`, and returns the best `assured_score` among them. If that
    /// reaches `target` it may stop early, and this object must then not be used again.
    [[gnu::always_inline]] int survey(const Node& node, int target) {
        Bitboard rest = node.drops;
        const int best = survey_batch(node, rest, batches_[0]);
        has_second_batch_ = rest != 0;
        if (best >= target || !has_second_batch_) {
            return best;
        }
        return std::max(best, survey_batch(node, rest, batches_[1]));
    }

    [[gnu::always_inline]] void rank(const Node& node, int target, const MoveOrder& order) {
        Lanes ranks = rank_batch(node, target, order, 0);
        if (has_second_batch_) {
            ranks |= rank_batch(node, target, order, 1) << 32;
        }
        ranks_ = __builtin_bit_cast(Ranks, ranks);
    }

    /// Removes the most promising move and returns its number. Requires that one is left.
    [[gnu::always_inline]] std::size_t next() {
        Ranks best = larger(ranks_, shuffled<4, 5, 6, 7, 0, 1, 2, 3>(ranks_));
        best = larger(best, shuffled<2, 3, 0, 1, 6, 7, 4, 5>(best));
        best = larger(best, shuffled<1, 0, 3, 2, 5, 4, 7, 6>(best));
        ranks_ &= ranks_ != best;
        return static_cast<std::size_t>(best[0]) % (1 << number_bits);
    }

    [[nodiscard, gnu::always_inline]] Node child(const Node& node, std::size_t move) const {
        const auto& [drops, aftermath] = batches_[move / lane_count];
        const std::size_t lane = move % lane_count;
        return node.after(drops[lane], aftermath.threats[lane], aftermath.replies[lane]);
    }

    /// Empty lanes are included: a wasted prefetch costs less than a branch that is mispredicted.
    [[gnu::always_inline]] void prefetch(const Node& node, const KnownBounds& known) const {
        for (std::size_t batch = 0; batch < (has_second_batch_ ? 2 : 1); ++batch) {
            for (std::size_t lane = 0; lane < lane_count; ++lane) {
                known.prefetch_child(node, batches_[batch].drops[lane]);
            }
        }
    }

private:
    struct Batch {
        Lanes drops;
        Aftermath<Lanes> aftermath;
    };

    /// Each element has a move's rating in its high bits and its number in the low bits. An element
    /// with no move is 0.
    using Ranks = std::int32_t __attribute__((vector_size(sizeof(Lanes))));
    static constexpr int number_bits = 3;

    [[gnu::always_inline]] static Ranks larger(const Ranks& a, const Ranks& b) {
        return a > b ? a : b;
    }

    [[gnu::always_inline]] static int survey_batch(const Node& node, Bitboard& rest, Batch& batch) {
        const Bitboard offered = rest;
        auto& [drops, aftermath] = batch;
        drops = take_lanes(rest);
        aftermath = aftermath_of(node, drops);

        int best = -score_limit;
        Bitboard assured = union_of(if_empty(aftermath.replies, drops) |
                                    if_empty(aftermath.plan.leader_fours, drops));
        for (; assured != 0; assured &= assured - 1) {
            const Bitboard drop = assured & -assured;
            const int lane = std::popcount(offered & (drop - 1));
            const FollowUp<Bitboard> plan = {aftermath.plan.claimed[lane],
                                             aftermath.plan.leader_fours[lane]};
            best = std::max(
                best, assured_score(node, drop,
                                    {aftermath.threats[lane], aftermath.replies[lane], plan}));
        }
        return best;
    }

    [[nodiscard, gnu::always_inline]] Lanes rank_batch(const Node& node, int target,
                                                       const MoveOrder& order,
                                                       std::size_t batch) const {
        const auto& [drops, aftermath] = batches_[batch];
        const Lanes numbers = Lanes{0, 1, 2, 3} + batch * lane_count;
        const Lanes ranks =
            (order.promise(node, target, drops, aftermath) << number_bits) | numbers;
        return ranks ^ if_empty(drops, ranks);
    }

    // Left uninitialised, because every node would pay for clearing them.
    std::array<Batch, 2> batches_;
    Ranks ranks_;
    bool has_second_batch_;
};

}  // namespace fourinarow::solver
