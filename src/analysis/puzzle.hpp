// Positions with something to find.
#pragma once

#include <cstdint>
#include <unordered_set>
#include <vector>

#include "fourinarow/solver.hpp"
#include "game/side.hpp"

namespace fourinarow {

inline constexpr int longest_puzzle = 7;

struct Puzzle {
    Game game;
    int moves = 0;  ///< The drops in which to win. 0 for a save: one drop that averts a quick loss.
    int target = 0;  ///< A drop is right if it scores this or more.
};

/// The keys of the positions that have been set.
using PuzzlesSet = std::unordered_set<std::uint64_t>;

/// A win in exactly `moves` from a game between two levels, which is new to `set` and joins it. At
/// the start, and after every best defence but the last, only one column wins that quickly.
Puzzle make_puzzle(int moves, std::uint64_t seed, PuzzlesSet& set, Solver& solver);

/// The wins in 3 or fewer that you missed in `game`, and the saves, from the move at index `from`.
std::vector<Puzzle> missed_chances(const Game& game, Side first, int from, Solver& solver);

}  // namespace fourinarow
