#include "store/game_count.hpp"

#include <limits>

#include <fmt/format.h>

#include "render/wording.hpp"

namespace fourinarow {

void add_game(GameCount& count, std::optional<Side> winner) {
    std::uint64_t& decided = winner == Side::You ? count.wins : count.losses;
    std::uint64_t& games = winner ? decided : count.draws;
    games += games < std::numeric_limits<std::uint64_t>::max() ? 1U : 0U;
}

std::string describe(const GameCount& count, std::optional<Opponent> opponent) {
    return fmt::format("{} {}  {} {}  Draws {}", title_of(Side::You, opponent), count.wins,
                       title_of(Side::Alden, opponent), count.losses, count.draws);
}

void add_count(JsonObject& object, const GameCount& count) {
    object.add("wins", count.wins).add("losses", count.losses).add("draws", count.draws);
}

}  // namespace fourinarow
