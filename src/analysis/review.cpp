#include "analysis/review.hpp"

#include <algorithm>

#include "solver/score.hpp"

namespace fourinarow {
namespace {

/// The score of `game` for the side that moved last.
int score_of_last_move(const Game& game, Solver& solver) {
    if (!game.is_over()) {
        return -solver.score(game.position());
    }
    return game.is_won() ? solver::win_with_disc(game.size()) : 0;
}

}  // namespace

std::optional<Verdict> given_away(const ReviewedMove& move) {
    if (move.best_score > 0 && move.score <= 0) {
        return Verdict::Win;
    }
    if (move.best_score == 0 && move.score < 0) {
        return Verdict::Draw;
    }
    return std::nullopt;
}

Review review_game(const Game& game, Solver& solver, int from) {
    Review review;
    // From the end back: each search then finds the later, easier ones in the table.
    int score = game.size() > from ? score_of_last_move(game, solver) : 0;
    for (int index = game.size() - 1; index >= from; --index) {
        const Position before = game.prefix(index).position();
        const int best_score = solver.score(before);
        const Column played = game.move(index);
        const Column best = score == best_score ? played : solver.best_column(before);
        review.moves.push_back({index, before, played, best, score, best_score});
        if (!review.turning_point && given_away(review.moves.back())) {
            review.turning_point = review.moves.back();
        }
        score = -best_score;
    }
    std::reverse(review.moves.begin(), review.moves.end());
    return review;
}

}  // namespace fourinarow
