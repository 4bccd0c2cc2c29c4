#include "analysis/column_scores.hpp"

#include "solver/score.hpp"

namespace fourinarow {

int sign_of(Verdict verdict) {
    return static_cast<int>(verdict) - static_cast<int>(Verdict::Draw);
}

std::optional<int> column_score(const Game& game, Column column, bool weak, Solver& solver) {
    Game after = game;
    if (after.drop(column)) {
        return std::nullopt;
    }
    if (after.is_won()) {
        return weak ? 1 : solver::win_with_disc(after.size());
    }
    if (after.is_over()) {
        return 0;
    }
    return -(weak ? sign_of(solver.verdict(after.position())) : solver.score(after.position()));
}

ColumnScores column_signs(const Game& game, Solver& solver) {
    ColumnScores signs;
    for (const Column column : all_columns) {
        signs[column] = column_score(game, column, true, solver);
    }
    return signs;
}

}  // namespace fourinarow
