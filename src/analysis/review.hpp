// A game's moves beside the best ones.
#pragma once

#include <optional>
#include <vector>

#include "analysis/facts/diagnosis.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"
#include "game/side.hpp"

namespace fourinarow {

/// The names that scripts know a mistake by. A `Diagnosis` says more, for people.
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
    bool is_only_good = false;  ///< No other drop keeps the win or the draw, and it is no four.
    /// In a won game, this is the drop that did most to make the win much slower than it had to be.
    bool is_slow = false;
    /// The loser made no other slip, and this drop did most to make the loss much quicker.
    bool is_weakest_defence = false;
    /// What is wrong with it, if it is a mistake, a blunder, slow, or the weakest defence.
    std::optional<Diagnosis> diagnosis{};
};

/// Whether `move` let the other side force four within a few drops, when another drop would have
/// held the game or lasted several drops longer. In a lost position that need not be a `Mistake`.
bool is_blunder(const ReviewedMove& move);

/// The same test, by searches that are much shorter than finding the scores.
bool is_blunder(const Position& before, Column played, Solver& solver);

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
    /// The number of the move that `find_key_move` gives.
    std::optional<int> key_move{};
};

/// The index of the move that lost `game`: the loser's last blunder since he could last have saved
/// it, or else the drop with which he threw it away. Nothing if there is neither, or nobody has
/// won. Only the moves from the index `from` are looked at.
std::optional<int> find_key_move(const Game& game, Solver& solver, int from = 0);

/// The move from which `reader` has most to learn: the key move unless he won, and otherwise his
/// own worst slip. With no reader, it may be either side's. Null if there is none.
const ReviewedMove* chief_move(const Review& review, Side first, std::optional<Side> reader);

/// One side's moves that were wrong for one kind of reason, in the order of the game.
using Slips = std::vector<const ReviewedMove*>;

/// The slips of `reader`, or with no reader those of both sides.
std::vector<Slips> slips_by_kind(const Review& review, Side first, std::optional<Side> reader);

/// The move that brought the game to `discs` discs, if that was reviewed.
const ReviewedMove* move_numbered(const Review& review, int discs);

/// Reviews the moves of `game` from the index `from`.
Review review_game(const Game& game, Solver& solver, int from = 0);

}  // namespace fourinarow
