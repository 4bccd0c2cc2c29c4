// Scores, and what is known about one.
#pragma once

#include "fourinarow/position.hpp"

namespace fourinarow::solver {

/// The score of whoever completes a line with the game's `disc`th disc. It is 0 for discs 43 to
/// 45, so a bound such as "no win before that disc" turns into "a draw at best" by itself.
constexpr int win_with_disc(int disc) {
    return (square_count + 2 - disc) / 2;
}

/// No score is further from 0.
inline constexpr int score_limit = win_with_disc(1);

/// `lower <= score <= upper`. The default says nothing.
struct Bounds {
    int lower = -score_limit;
    int upper = score_limit;

    /// Whether these bounds tell if the score reaches `target`.
    [[nodiscard]] constexpr bool decide(int target) const {
        return lower >= target || upper < target;
    }
    /// The bound that tells. Requires `decide(target)`.
    [[nodiscard]] constexpr int deciding(int target) const {
        return lower >= target ? lower : upper;
    }
    /// Takes in the `bound` that a test against `target` returned.
    constexpr void narrow(int bound, int target) { (bound >= target ? lower : upper) = bound; }
};

}  // namespace fourinarow::solver
