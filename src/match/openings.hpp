// The positions from which a match's games start.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fourinarow/game.hpp"

namespace fourinarow {

inline constexpr int longest_opening = 30;

/// Up to `wanted` unfinished games with distinct grids, in a seeded random order: fewer only if
/// there are no more. Without `plies`, they are as short as that many can be.
std::vector<Game> make_openings(std::size_t wanted, std::optional<int> plies, std::uint64_t seed);

}  // namespace fourinarow
