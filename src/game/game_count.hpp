// The count of finished games against one opponent.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "game/side.hpp"

namespace fourinarow {

/// The wins and losses are counted from your side.
struct GameCount {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    friend bool operator==(const GameCount&, const GameCount&) = default;
};

/// How many games `winner` won, or with no winner how many were drawn.
inline std::uint64_t games_ending_as(std::optional<Side> winner, const GameCount& count) {
    if (!winner) {
        return count.draws;
    }
    return winner == Side::Gold ? count.wins : count.losses;
}

/// Adds one game. It is a draw if there is no `winner`.
inline void add_game(GameCount& count, std::optional<Side> winner) {
    std::uint64_t& decided = winner == Side::Gold ? count.wins : count.losses;
    std::uint64_t& games = winner ? decided : count.draws;
    if (games < std::numeric_limits<std::uint64_t>::max()) {
        ++games;
    }
}

}  // namespace fourinarow
