// How sure the result of a match is.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "game/game_count.hpp"

namespace fourinarow {

/// How many pairs of games, one from each side of an opening, gave 0 to 4 half points.
using PairCount = std::array<std::uint64_t, 5>;

/// A value with its 95% interval.
struct Estimate {
    double value;
    double low;
    double high;
};

/// What a match says about the strength of its first player.
struct Strength {
    Estimate score;  ///< The share of the points, a draw being half a win.
    /// The same as a logistic Elo difference. A share of 0 or 1 is infinite.
    Estimate elo;
    /// About how many games in all would have an interval that leaves out an even score, if the
    /// results stayed in these proportions. Nothing if the score is exactly even.
    std::optional<double> games_to_tell;
};

/// The two games of a pair share an opening, so the interval comes from the spread of the `pairs`.
/// `count` must hold their games, and may hold one more, which counts as half a pair. Requires a
/// game.
Strength strength_of(const GameCount& count, const PairCount& pairs);

}  // namespace fourinarow
