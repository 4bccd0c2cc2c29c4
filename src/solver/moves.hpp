// The safe drops of a node, looked at four at a time and then handed out best first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

#include "solver/follow_up.hpp"
#include "solver/move_order.hpp"
#include "solver/node.hpp"
#include "solver/score.hpp"

namespace fourinarow::solver {

/// What a drop leads to. `Bits` is a bitboard, or `Lanes` for four drops.
template <typename Bits>
struct Outlook {
    Bits threats;  ///< Of the side that dropped.
    Bits replies;  ///< The safe ones.
    FollowUp<Bits> plan;
};

template <typename Bits>
[[gnu::always_inline]] inline Outlook<Bits> outlook_after(const Node& node, const Bits& drop) {
    const Bits discs = node.position.mover() | drop;
    const Bits occupied = node.position.occupied() | drop;
    const Bits threats = threats_of(discs, occupied);
    return {threats, safe_drops(occupied, threats),
            follow_up(discs, occupied, threats, node.discs + 1)};
}

/// The least that `drop` scores, as far as can be told without a search.
[[gnu::always_inline]] inline int assured_score(const Node& node, Bitboard drop,
                                                const Outlook<Bitboard>& outlook) {
    if (outlook.replies == 0) {
        return win_with_disc(node.discs + 3);
    }
    if (outlook.plan.leader_fours != 0) {
        return -score_limit;
    }
    return follow_up_score(node.position.mover() | drop, outlook.threats, outlook.plan.claimed);
}

// The arrays are left uninitialised: clearing them would be a tenth of the cost of a node.
class Moves {
public:
    /// Takes in the drops of `node`, and returns the best `assured_score` among them. It stops
    /// early, leaving this object unusable, once that reaches `target`.
    [[gnu::always_inline]] int survey(const Node& node, int target) {
        count_ = static_cast<std::size_t>(std::popcount(node.drops));
        int best = -score_limit;
        std::size_t first = 0;
        for (Bitboard rest = node.drops; rest != 0 && best < target; first += lane_count) {
            best = std::max(best, survey_lanes(node, take_lanes(rest), first));
        }
        return best;
    }

    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] Bitboard drop(std::size_t move) const { return drops_[move]; }
    [[nodiscard, gnu::always_inline]] Node child(const Node& node, std::size_t move) const {
        return node.after(drops_[move], threats_[move], replies_[move]);
    }

    /// Makes `move` one of those that `next` hands out.
    [[gnu::always_inline]] void offer(const Node& node, std::size_t move) {
        const int rank =
            promise(node, drops_[move], threats_[move], replies_[move]) * int{capacity} +
            static_cast<int>(move);
        int carried = rank;
        for (std::size_t place = 0; place < offered_; ++place) {
            const int other = ranks_[place];
            ranks_[place] = std::min(other, carried);
            carried = std::max(other, carried);
        }
        ranks_[offered_++] = carried;
    }

    [[nodiscard]] bool has_next() const { return offered_ != 0; }
    /// Removes the most promising move on offer.
    std::size_t next() { return static_cast<std::size_t>(ranks_[--offered_]) % capacity; }

private:
    static constexpr std::size_t capacity = 8;
    using PerMove = std::array<Bitboard, capacity>;

    [[gnu::always_inline]] int survey_lanes(const Node& node, const Lanes& drops,
                                            std::size_t first) {
        const Outlook<Lanes> outlook = outlook_after(node, drops);
        std::memcpy(&drops_[first], &drops, sizeof(Lanes));
        std::memcpy(&threats_[first], &outlook.threats, sizeof(Lanes));
        std::memcpy(&replies_[first], &outlook.replies, sizeof(Lanes));

        Bitboard notable =
            union_of(if_empty(outlook.replies, drops) | if_empty(outlook.plan.leader_fours, drops));
        int best = -score_limit;
        for (; notable != 0; notable &= notable - 1) {
            const Bitboard drop = notable & -notable;
            const int lane = std::popcount(node.drops & (drop - 1)) % lane_count;
            best = std::max(best, assured_score(node, drop,
                                                {outlook.threats[lane],
                                                 outlook.replies[lane],
                                                 {outlook.plan.claimed[lane], 0}}));
        }
        return best;
    }

    alignas(Lanes) PerMove drops_;
    PerMove threats_;
    PerMove replies_;
    std::array<int, capacity> ranks_;  ///< Ascending. The low bits of each name its move.
    std::size_t count_ = 0;
    std::size_t offered_ = 0;
};

}  // namespace fourinarow::solver
