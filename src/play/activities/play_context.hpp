// What every activity may use. The count and the saved game are not here, so only the player's own
// game can reach them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string_view>

#include "board/style.hpp"
#include "match/player.hpp"
#include "store/progress.hpp"

namespace fourinarow {

struct PlayContext {
    Solver& solver;
    Progress& progress;
    Style style;
    /// Without one, each game and each puzzle has a fresh seed.
    std::optional<std::uint64_t> seed;
    std::function<Day()> today;
    /// The player's own bot, if `--opponent cmd:` named one.
    Player* bot = nullptr;
    /// Throws `SearchStopped` if the player has pressed Ctrl-C. It is for long work that the solver
    /// does not watch over.
    std::function<void()> heed_interruption{};
    SeenPositions seen_puzzles{};
    std::uint64_t openings_set = 0;
    std::set<std::string_view> told_footnotes{};
};

}  // namespace fourinarow
