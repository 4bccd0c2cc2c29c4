// The board that shows best why the loser of a line cannot escape.
#pragma once

#include <variant>
#include <vector>

#include "analysis/facts/finish.hpp"

namespace fourinarow {

/// The loser has only one safe `drop` left, and it opens a square for the winner's `tactic`.
struct Squeezed {
    Square drop;
    Tactic tactic;
};

using Plight = std::variant<Fork, Stack, RunsOut, Squeezed>;

/// The loser is to move in `position`, and will make his last drop unless he is `Squeezed`.
struct LastStand {
    Position position;
    std::size_t discs_added;  ///< By both sides, since the start of the line.
    Plight plight;
    /// The winning squares of the finish, and any others that leave him short of safe drops.
    std::vector<Four> fours;
    /// Those of their squares that would give him four as well.
    Bitboard shared = 0;
};

/// Requires the same as `finish_of`.
LastStand last_stand_in(const WinningLine& line);

}  // namespace fourinarow
