// Games between two players, and how they came out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "match/player.hpp"
#include "match/statistics.hpp"

namespace fourinarow {

struct MatchOptions {
    std::uint64_t games = 0;
    std::optional<int> opening_discs;  ///< By default, the fewest that give enough openings.
    std::uint64_t seed = 0;
    Numbering numbering = Numbering::FromOne;
    std::optional<std::string> record_path;
    bool shows_progress = false;
};

struct MatchResult {
    std::array<std::string, 2> names;  ///< Two equal names end in `(A)` and `(B)`.
    int opening_discs = 0;
    std::uint64_t games = 0;
    GameCount count{};  ///< The wins and losses are the first player's.
    PairCount pairs{};
    std::uint64_t forfeits = 0;
    std::optional<int> interruption{};  ///< The signal that cut it short.
};

/// Plays each opening once with either player first. Forfeits are reported on standard error, and
/// each game is recorded as it ends. The players' solver should be interruptible.
MatchResult play_match(Player& a, Player& b, const MatchOptions& options);

}  // namespace fourinarow
