// What a hint has to tell the side that is to move.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/column_scores.hpp"
#include "analysis/plan.hpp"
#include "analysis/trap.hpp"

namespace fourinarow {

/// What the other side is about to do.
enum class Danger : std::uint8_t {
    None,
    Threat,      ///< He has a winning column.
    Threats,     ///< He has several.
    ForkNear,    ///< A drop that looks safe would let him make two threats at once.
    UnsafeDrop,  ///< Some drop lands under his winning square.
};

struct Hint {
    Game game;
    ColumnScores scores;
    int score;  ///< The best of them.
    Danger danger;
    /// Nothing if the position is lost.
    std::optional<Prospect> prospect;
    /// The drop to make. Where the position is lost, it is the start of `trap` if there is one.
    Column column;
    /// The quickest win starts here, if the plan takes an easier one.
    std::optional<Column> quicker{};
    /// A way to beat this opponent in particular. Nothing if none was sought, or if it is no
    /// better than the win that the player has anyway.
    std::optional<TrapSearch> trap{};
};

/// A trap is looked for only against an `opponent`, in at most `trap_limit` positions.
Hint find_hint(const Game& game, Solver& solver, Haste haste,
               const std::optional<Pairing>& opponent = std::nullopt, std::uint32_t trap_limit = 0);

}  // namespace fourinarow
