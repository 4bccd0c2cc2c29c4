// Games between two players, and how they came out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "game/game_count.hpp"
#include "match/player.hpp"

namespace fourinarow {

struct MatchOptions {
    std::uint64_t games = 0;
    std::optional<int> opening_discs;  ///< Without it, as few as give enough openings.
    std::uint64_t seed = 0;
    Numbering numbering = Numbering::FromOne;
    std::optional<std::string> record_path;
    bool shows_progress = false;
};

struct MatchResult {
    std::array<std::string, 2> names;  ///< Told apart, if the players are alike.
    int opening_discs = 0;
    GameCount count{};  ///< As the first player sees it.
    std::uint64_t forfeits = 0;
};

/// Plays each opening once with either player first. Forfeits are told on standard error.
MatchResult play_match(Player& a, Player& b, const MatchOptions& options);

/// A share of the points, a draw being half a win.
struct MatchScore {
    double share;
    double low;
    double high;
};

/// With Wilson's 95% interval, which stays sound at 0 and 1. Draws vary less than it assumes, so
/// it errs on the wide side. Requires at least one game.
MatchScore score_of(const GameCount& count);

}  // namespace fourinarow
