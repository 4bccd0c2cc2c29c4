// A game's moves beside the best ones.
#pragma once

#include <optional>
#include <vector>

#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"
#include "game/side.hpp"

namespace fourinarow {

/// Those up to `MissedFork` show on the board. The rest take a solver to see.
enum class Mistake : std::uint8_t {
    MissedWin,
    MissedBlock,
    GaveWin,
    AllowedFork,
    MissedFork,
    MissedOnlyMove,
    GaveAway
};

/// Scores are for the side that made the move.
struct ReviewedMove {
    int index = 0;  ///< In the game, counted from 0.
    Position before;
    Column played;
    Column best;  ///< `played`, if nothing was better.
    int score = 0;
    int best_score = 0;
    std::optional<Mistake> mistake{};
    Bitboard lines = 0;         ///< The fours that a mistake is about, with their empty squares.
    bool is_only_good = false;  ///< No other drop keeps the win or the draw, and it is no four.
};

inline bool is_plain_mistake(const ReviewedMove& move) {
    return move.mistake && move.mistake <= Mistake::MissedFork;
}

inline int score_for_you(const ReviewedMove& move, Side first) {
    return side_of_move(move.index, first) == Side::You ? move.score : -move.score;
}

/// Requires `game.can_drop(played)`.
ReviewedMove review_move(const Game& game, Column played, Solver& solver);

/// What a move threw away, if the result under best play changed with it.
std::optional<Verdict> given_away(const ReviewedMove& move);

struct Review {
    std::vector<ReviewedMove> moves;
    /// The last move that changed the result under best play.
    std::optional<ReviewedMove> turning_point;
};

/// The mistake to speak of first, of those by `side` or else by either: the last plain one, or else
/// the last.
const ReviewedMove* chief_mistake(const Review& review, Side first, std::optional<Side> side);

/// The move that brought the game to `discs` discs, if that was reviewed.
const ReviewedMove* move_numbered(const Review& review, int discs);

/// Reviews the moves of `game` from the index `from`.
Review review_game(const Game& game, Solver& solver, int from = 0);

}  // namespace fourinarow
