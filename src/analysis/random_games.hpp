// Seeded random positions, to order.
#pragma once

#include <cstdint>
#include <functional>

#include "fourinarow/game.hpp"
#include "util/random.hpp"

namespace fourinarow {

/// An unfinished game of `discs` random discs. Requires `discs < square_count`.
Game random_unfinished_game(Random& random, int discs);

/// Each distinct grid is remembered, so there is a limit to them.
inline constexpr std::uint64_t most_distinct_games = 10'000'000;

struct RandomGames {
    std::uint64_t count = 0;
    std::uint64_t seed = 0;
    int least_discs = 0;
    int most_discs = square_count - 1;
    bool are_distinct = false;
    bool are_undecided = false;
};

/// How many distinct grids fit `wanted`, or `most_distinct_games` if that is fewer.
std::uint64_t distinct_grids_for(const RandomGames& wanted);

/// Calls `visit` for each unfinished game. Every number of discs is equally likely, for as long as
/// it has a grid to give. Distinct ones require `count <= distinct_grids_for(wanted)`.
void for_each_random_game(const RandomGames& wanted, const std::function<void(const Game&)>& visit);

}  // namespace fourinarow
