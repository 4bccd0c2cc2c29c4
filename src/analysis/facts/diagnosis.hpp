// What is wrong with a drop, in terms of what can be seen on the board.
#pragma once

#include <optional>
#include <variant>

#include "analysis/facts/finish.hpp"
#include "analysis/facts/purpose.hpp"

namespace fourinarow {

/// The opening lasts for this many discs. In it, the number of lines through a square is a good
/// guide to the square's worth.
inline constexpr int opening_discs = 8;

namespace cause {

struct MissesFour {
    Four four;
};

/// The other side already had this `four` to make.
struct LeavesThree {
    Four four;
};

/// It lands just under the other side's `four`.
struct GoesUnder {
    Four four;
};

struct AllowsTactic {
    Tactic tactic;
};

/// The other side's `tactic` needs the square just above the drop.
struct OpensSquare {
    Tactic tactic;
};

struct MissesTactic {
    Tactic tactic;
};

/// It lands just under the mover's own `four`, so the other side can take that square.
struct GivesUpSquare {
    Four four;
};

/// The other side's winning answer is `drop`, which makes the lasting winning square `four`.
struct AllowsWinningSquare {
    Square drop;
    Four four;
};

/// The other side now wins with this `line`, in which it has two discs and the better drop lands.
struct LeavesLine {
    Bitboard line;
};

/// The better drop makes the lasting winning square `four`, on which the win or the draw rests.
struct MissesWinningSquare {
    Four four;
};

/// Fewer lines that either side can still make pass through its square than the better drop's.
struct FewerLines {
    int lines;
    int better_lines;
};

/// Only a long search shows what is wrong.
struct Deep {};

}  // namespace cause

using Cause = std::variant<cause::MissesFour, cause::LeavesThree, cause::GoesUnder,
                           cause::AllowsTactic, cause::OpensSquare, cause::MissesTactic,
                           cause::GivesUpSquare, cause::AllowsWinningSquare, cause::LeavesLine,
                           cause::MissesWinningSquare, cause::FewerLines, cause::Deep>;

/// How the better drop compares with the one that was played, under best play.
enum class Gain : std::uint8_t { Wins, WinsSooner, Draws, LastsLonger };

struct Diagnosis {
    Position before;
    Column played;
    Column better;
    Cause cause;
    Gain gain;
    int best_score;  ///< That of the better drop.
    /// What the better drop does about the cause. Nothing if the board does not show that.
    std::optional<Purpose> remedy{};
};

/// Requires that some other drop has a better score than `played`.
Diagnosis diagnose(const Position& before, Column played, Solver& solver);

/// The lines of four that `cause` speaks of.
Bitboard lines_in(const Cause& cause);

}  // namespace fourinarow
