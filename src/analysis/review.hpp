// A game's moves beside the best ones.
#pragma once

#include <optional>
#include <vector>

#include "analysis/plan.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"
#include "game/side.hpp"

namespace fourinarow {

/// The mistakes up to `MissedFork` are plain: they show on the board. The rest take a solver to
/// see.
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
    /// After a mistake that loses: how the other side now wins.
    std::optional<WinningLine> allowed{};
    /// After a mistake in a won position: the quickest win that was there.
    std::optional<WinningLine> missed{};
    /// If `best` held a draw: a square of the `allowed` four that the mover would then have taken.
    std::optional<Square> saving_square{};
    /// In a won game, this is the drop that did most to make the win much slower than it had to be.
    bool is_slow = false;
};

inline bool is_plain_mistake(const ReviewedMove& move) {
    return move.mistake && move.mistake <= Mistake::MissedFork;
}

inline int score_for_you(const ReviewedMove& move, Side first) {
    return side_of_move(move.index, first) == Side::Gold ? move.score : -move.score;
}

/// Requires `game.can_drop(played)`.
ReviewedMove review_move(const Game& game, Column played, Solver& solver);

/// What a move threw away, if the result under best play changed with it.
std::optional<Verdict> given_away(const ReviewedMove& move);

/// The kind of plain mistake that `played` is, given that some other drop was better.
std::optional<Mistake> plain_mistake(const Position& before, Column played);

struct Review {
    Game game;
    std::vector<ReviewedMove> moves{};
    /// The number of the last move that changed the result under best play. In a game that was
    /// won, it is the last move at which the loser could have saved it.
    std::optional<int> turning_point{};
};

/// The mistake to go back to, of those by `side` or else by either side: the last that changed the
/// result, or if none did, the last of any kind. Null if there is none.
const ReviewedMove* chief_mistake(const Review& review, Side first, std::optional<Side> side);

/// The move that brought the game to `discs` discs, if that was reviewed.
const ReviewedMove* move_numbered(const Review& review, int discs);

/// Reviews the moves of `game` from the index `from`.
Review review_game(const Game& game, Solver& solver, int from = 0);

}  // namespace fourinarow
