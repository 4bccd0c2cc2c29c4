// Every grid of so many discs.
#pragma once

#include <cstdint>
#include <functional>

#include "fourinarow/game.hpp"

namespace fourinarow {

/// Calls `visit` once for each distinct grid of `discs` discs, finished ones too, in a fixed
/// order. It keeps no list of them, so memory stays small.
void for_each_grid(int discs, const std::function<void(const Game&)>& visit);

/// Of a grid and its mirror image, this is true for just one, or for both if they are the same.
bool is_first_of_mirror_pair(const Position& position);

/// Which of the unfinished grids are meant.
struct GridKind {
    bool is_undecided = false;   ///< Neither side has a winning column.
    bool joins_mirrors = false;  ///< A grid and its mirror image count as one.
};

struct GridCount {
    std::uint64_t all;
    /// How many are wins, draws or losses for the side to move, whichever are fewest.
    std::uint64_t with_rarest_verdict;
};

inline constexpr int most_counted_discs = 12;

/// What `for_each_grid` finds, without the seconds that it takes. Requires `discs <=
/// most_counted_discs`.
GridCount count_grids(int discs, GridKind kind);

}  // namespace fourinarow
