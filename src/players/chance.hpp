// Choices by chance, and `random`, who makes no others.
#pragma once

#include "players/evidence.hpp"

namespace fourinarow {

/// The column of one of `candidates`, all equally likely. It depends on the seed and the grid
/// alone, so a seeded game replays anywhere and a batch can be split anywhere.
Column pick_by_chance(Bitboard candidates, const Position& position, std::uint64_t seed);

Choice choose_at_random(const Position& position, const Context& context, Evidence* evidence);

}  // namespace fourinarow
