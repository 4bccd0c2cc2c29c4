// Alden's rule, as a port plays it that may see the wrong winning squares.
//
// A `Sight` is called as `see(role, discs, playable)`, and returns the playable squares on which
// the port takes `discs` to win.
#pragma once

#include <optional>
#include <utility>

#include "game/bitboard.hpp"

namespace fourinarow::suite {

/// The places at which the rule looks for a winning column.
enum Role : int { Win, Block, GivesWin, Fork, Threat, Exposure };

inline Bitboard true_sight(Role /*role*/, Bitboard discs, Bitboard playable) {
    return completions(discs) & playable;
}

/// What the rule makes of one column. Lower is better, and false before true.
struct Rank {
    bool misses_win;
    bool misses_block;
    int refusal;
    bool lacks_threat;
    bool exposes;

    [[nodiscard]] bool is_forced() const { return !misses_win || !misses_block; }
    [[nodiscard]] int code() const {
        return (((misses_win * 2 + misses_block) * 3 + refusal) * 2 + lacks_threat) * 2 + exposes;
    }
    /// Among wins, and among blocks, only centre order counts.
    [[nodiscard]] int order() const { return is_forced() ? misses_win : code(); }
};

template <typename Sight>
Rank rank_of(const Position& position, Column column, bool is_wary, const Sight& see) {
    const Position after = position.after(column);
    int refusal = see(GivesWin, after.mover(), after.playable()) != 0 ? 2 : 0;
    bool exposes = false;
    for (const Column answer : all_columns) {
        if (refusal == 0 && after.is_open(answer)) {
            const Position answered = after.after(answer);
            refusal = has_several(see(Fork, answered.waiter(), answered.playable())) ? 1 : 0;
            exposes =
                exposes || (is_wary && see(Exposure, answered.waiter(), answered.playable()) != 0);
        }
    }
    return {(see(Win, position.mover(), position.playable()) & column.squares()) == 0,
            (see(Block, position.waiter(), position.playable()) & column.squares()) == 0, refusal,
            see(Threat, after.waiter(), after.playable()) == 0, exposes && refusal == 0};
}

template <typename Sight>
Column choice_of(const Position& position, bool is_wary, const Sight& see) {
    std::optional<std::pair<int, Column>> best;
    for (const Column column : centre_order) {
        if (position.is_open(column)) {
            const int order = rank_of(position, column, is_wary, see).order();
            best = !best || order < best->first ? std::pair(order, column) : best;
        }
    }
    return best.value().second;
}

}  // namespace fourinarow::suite
