// Finished games against one opponent.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fourinarow/players.hpp"
#include "game/side.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// Wins and losses are yours.
struct GameCount {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    friend bool operator==(const GameCount&, const GameCount&) = default;
};

/// Adds a game that `winner`, or nobody, won.
void add_game(GameCount& count, std::optional<Side> winner);

/// `You 3  Alden 5  Draws 1`.
std::string describe(const GameCount& count, std::optional<Opponent> opponent);

/// `wins`, `losses` and `draws`.
void add_count(JsonObject& object, const GameCount& count);

}  // namespace fourinarow
