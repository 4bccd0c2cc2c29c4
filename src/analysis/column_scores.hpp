// What each drop is worth, exactly or only as win, draw or loss.
#pragma once

#include <optional>

#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

/// Nothing for a full column.
using ColumnScores = PerColumn<std::optional<int>>;

/// 1, 0 or -1.
int sign_of(Verdict verdict);

/// What the side to move scores by playing `column`, or if `weak` only the sign of that.
std::optional<int> column_score(const Game& game, Column column, bool weak, Solver& solver);

ColumnScores column_signs(const Game& game, Solver& solver);

}  // namespace fourinarow
