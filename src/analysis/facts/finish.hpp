// Why a four cannot be stopped, or was not.
#pragma once

#include <variant>
#include <vector>

#include "analysis/facts/lines.hpp"
#include "analysis/winning_line.hpp"

namespace fourinarow {

/// Two or more winning squares that can all be played at once.
struct Fork {
    std::vector<Four> fours;
};

/// A winning square that can be played, with another on top of it.
struct Stack {
    Four lower;
    Four upper;
};

/// The loser has no safe drop, and plays under this winning square.
struct RunsOut {
    Four four;
};

/// How a forced win ends.
using Finish = std::variant<Fork, Stack, RunsOut>;

/// The winner's four on `square`, with the loser to move in `position`. A line that the winner had
/// already in his `earlier` discs is easier to see than one that he built later, so it comes first.
Four winners_four(Square square, const Position& position, Bitboard earlier);

/// Requires a line in which the loser has a drop, and cannot stop the four with his last.
Finish finish_of(const WinningLine& line);

/// The winning squares that `finish` speaks of.
std::vector<Four> fours_in(const Finish& finish);

/// The loser could have blocked this four.
struct NotBlocked {
    Four four;
};

/// The loser had a safe drop, but played under this winning square.
struct PlayedUnder {
    Four four;
};

/// How the last four of a real game came about.
using GameEnd = std::variant<Fork, Stack, RunsOut, NotBlocked, PlayedUnder>;

/// Requires a game that was won.
GameEnd end_of(const Game& game);

/// A win that is short or forcing enough for a person to see. The winner is to move in `start`.
struct Tactic {
    enum class Kind : std::uint8_t {
        OpenThree,  ///< One drop makes three in a straight line, with both ends open.
        OneDrop,    ///< Some other single drop leads to the finish.
        Run,        ///< Several drops lead to it, and each must be blocked.
        Quiet,      ///< Several drops lead to it, against the best defence.
    };

    Kind kind;
    Position start;
    std::vector<Square> drops;    ///< The winner's, without the four itself.
    std::vector<Square> replies;  ///< The loser's, between those.
    Finish finish;
};

/// A win of up to this many drops is a tactic even if it is not forcing.
inline constexpr int longest_quiet_tactic = 4;

/// Requires a line of at least two drops of the winner, who starts it.
Tactic tactic_of(const WinningLine& line);

}  // namespace fourinarow
