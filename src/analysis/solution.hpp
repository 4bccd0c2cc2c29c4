// What `solve` finds out about a position.
#pragma once

#include <optional>
#include <vector>

#include "analysis/column_scores.hpp"
#include "analysis/plan.hpp"

namespace fourinarow {

struct SolutionRequest {
    bool each_column = false;
    bool weak = false;  ///< Only win, draw or loss.
    bool explained = false;
};

/// Why a position has its score.
struct Explanation {
    std::vector<Column> best_line;
    /// The same, except that a side which is lost anyway still blocks, as a person would expect.
    std::vector<Column> shown_line;
    Prospect prospect;
};

/// The parts that were asked for.
struct Solution {
    bool is_weak = false;  ///< The scores are only signs.
    std::optional<int> score{};
    std::optional<ColumnScores> scores{};
    std::optional<Explanation> explanation{};
};

/// Solves no more than `request` needs. Requires an unfinished game.
Solution solve(const Game& game, const SolutionRequest& request, Solver& solver);

}  // namespace fourinarow
