// Seeded random positions, to order.
#pragma once

#include <cstdint>
#include <functional>

#include "fourinarow/game.hpp"
#include "util/random.hpp"

namespace fourinarow {

/// An unfinished game of `discs` random discs. Requires `discs < square_count`.
Game random_unfinished_game(Random& random, int discs);

struct RandomGames {
    std::uint64_t count = 0;
    std::uint64_t seed = 0;
    int least_discs = 0;
    int most_discs = square_count - 1;
    bool are_distinct = false;
    bool are_undecided = false;
    bool joins_mirrors = false;  ///< Among distinct games, a mirror image is the same grid.
    /// The games come in threes that have one number of discs: a win, a draw and a loss for the
    /// side to move, in a random order. So the number of discs gives no clue to the verdict.
    bool are_balanced = false;
};

/// Each distinct grid is remembered, so there is a limit. Any number of discs above 12 has this
/// many.
constexpr std::uint64_t most_distinct_games(const RandomGames& wanted) {
    return wanted.joins_mirrors ? 5'000'000 : 10'000'000;
}

/// The most games that can be had with the other settings of `wanted`. It may be 0, or
/// `UINT64_MAX`.
std::uint64_t most_games_for(const RandomGames& wanted);

/// Calls `visit` for each unfinished game. Every number of discs is equally likely, for as long as
/// it has a grid to give. Requires `count <= most_games_for(wanted)`.
void for_each_random_game(const RandomGames& wanted, const std::function<void(const Game&)>& visit);

}  // namespace fourinarow
