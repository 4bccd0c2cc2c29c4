// Every grid of so many discs.
#pragma once

#include <cstdint>
#include <functional>

#include "fourinarow/game.hpp"

namespace fourinarow {

/// Calls `visit` once for each distinct grid of `discs` discs, finished ones too, in a fixed
/// order. It keeps no list of them, so memory stays small.
void for_each_grid(int discs, const std::function<void(const Game&)>& visit);

struct GridCount {
    std::uint64_t unfinished;
    std::uint64_t undecided;
};

inline constexpr int most_counted_discs = 12;

/// What `for_each_grid` finds, without the seconds that it takes. Requires `discs <=
/// most_counted_discs`.
GridCount count_grids(int discs);

}  // namespace fourinarow
