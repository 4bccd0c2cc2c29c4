// From tests against targets to an exact score.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "solver/score.hpp"

namespace fourinarow::solver {

/// Requires `known.lower < known.upper`.
inline int next_target(Bounds known) {
    int middle = known.lower + (known.upper - known.lower) / 2;
    if (middle <= 0 && known.lower / 2 < middle) {
        middle = known.lower / 2;
    } else if (middle >= 0 && known.upper / 2 > middle) {
        middle = known.upper / 2;
    }
    return middle + 1;
}

/// The exact score of an unfinished position. `tester.test` must answer as `Search::test` does.
template <typename Tester>
int exact_score(Tester& tester, const Position& position, Bounds known = {}) {
    known.lower = std::max(known.lower, -win_with_disc(position.discs() + 2));
    known.upper = std::min(known.upper, win_with_disc(position.discs() + 1));
    while (known.lower < known.upper) {
        const int target = next_target(known);
        known.narrow(tester.test(position, target), target);
    }
    return known.lower;
}

}  // namespace fourinarow::solver
