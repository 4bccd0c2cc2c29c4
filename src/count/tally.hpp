// Finished games against one opponent.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fourinarow/players.hpp"
#include "game/side.hpp"
#include "present/json.hpp"

namespace fourinarow {

/// Wins and losses are yours.
struct Tally {
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// Adds a game that `winner`, or nobody, won.
void add_game(Tally& tally, std::optional<Side> winner);

/// `You 3  Alden 5  Draws 1`.
std::string describe(const Tally& tally, std::optional<Opponent> opponent);

/// `wins`, `losses` and `draws`.
void add_tally(JsonObject& object, const Tally& tally);

}  // namespace fourinarow
