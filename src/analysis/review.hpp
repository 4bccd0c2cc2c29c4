// A game's moves beside the best ones.
#pragma once

#include <optional>
#include <vector>

#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

/// Scores are for the side that made the move.
struct ReviewedMove {
    int index = 0;  ///< In the game, counted from 0.
    Position before;
    Column played;
    Column best;  ///< `played`, if nothing was better.
    int score = 0;
    int best_score = 0;
};

/// What a move threw away, if the result under best play changed with it.
std::optional<Verdict> given_away(const ReviewedMove& move);

struct Review {
    std::vector<ReviewedMove> moves;
    /// The last move that changed the result under best play.
    std::optional<ReviewedMove> turning_point;
};

/// Reviews the moves of `game` from the index `from`.
Review review_game(const Game& game, Solver& solver, int from = 0);

}  // namespace fourinarow
