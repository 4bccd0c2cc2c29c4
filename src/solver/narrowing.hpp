// From tests against targets to an exact score.
#pragma once

#include <algorithm>

#include "solver/score.hpp"

namespace fourinarow::solver {

/// A test of whether someone wins within this many more discs is cheap, as it looks no deeper.
inline constexpr int quick_win_discs = 14;
/// How many scores each such test rules out.
inline constexpr int quick_win_stride = 3;
/// A lower bound of at least this, as the book often gives, tends to be the score itself.
inline constexpr int likely_bound = -3;

/// Quick wins are ruled out first, from the quickest. Then the target moves out from a draw, near
/// which nearly all hard positions lie, or up from a likely bound. Requires `known.lower <
/// known.upper`.
constexpr int next_target(Bounds known, int discs) {
    const int quick_win = std::max(1, win_with_disc(discs + quick_win_discs));
    int target = known.lower >= likely_bound ? known.lower + 1 : 1;
    if (known.upper >= std::max(quick_win, -known.lower)) {
        target = std::max(quick_win, known.upper + 1 - quick_win_stride);
    } else if (-known.lower >= quick_win) {
        target = std::min(1 - quick_win, known.lower + quick_win_stride);
    }
    return std::clamp(target, known.lower + 1, known.upper);
}

/// The exact score of an unfinished position. `tester.test` must answer as `Search::test` does.
template <typename Tester>
int exact_score(Tester& tester, const Position& position) {
    const int discs = position.discs();
    Bounds known = {-win_with_disc(discs + 2), win_with_disc(discs + 1)};
    while (known.lower < known.upper) {
        const int target = next_target(known, discs);
        known.narrow(tester.test(position, target), target);
    }
    return known.lower;
}

}  // namespace fourinarow::solver
