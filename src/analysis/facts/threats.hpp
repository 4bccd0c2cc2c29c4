// Each side's winning squares, grouped by how much they matter.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/facts/plan_reason.hpp"

namespace fourinarow {

/// Winning squares of one side, of which the same thing is true.
struct ThreatGroup {
    /// The weightiest comes first, and a square has the first that fits it.
    enum class Worth : std::uint8_t {
        WinsNow,        ///< Its owner is to move, and can play it.
        ComesTooLate,   ///< It can be played, but the other side can make four first.
        TooMany,        ///< It is one of several that can be played.
        MustBeBlocked,  ///< It is the only one that can be played.
        Overshadowed,   ///< It lies above a winning square of the other side.
        Stacked,        ///< It is just above or just under another of its owner's.
        OwnRows,        ///< It is on the rows that suit its owner.
        OtherRows,
    };

    bool is_movers;
    Worth worth;
    Bitboard squares;
};

struct Threats {
    Position position;
    /// The reason of the winner's plan, if it rests on winning squares that are on the board.
    std::optional<PlanReason> decisive{};
    bool is_mover_winning = false;
    /// The winning squares that `decisive` does not speak of.
    std::vector<ThreatGroup> groups{};
};

Threats find_threats(const Position& position, Solver& solver, Haste haste = Haste::AnyWin);

}  // namespace fourinarow
