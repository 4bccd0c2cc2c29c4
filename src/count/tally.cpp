#include "count/tally.hpp"

#include <limits>

#include <fmt/format.h>

#include "present/wording.hpp"

namespace fourinarow {

void add_game(Tally& tally, std::optional<Side> winner) {
    std::uint64_t& decided = winner == Side::You ? tally.wins : tally.losses;
    std::uint64_t& games = winner ? decided : tally.draws;
    games += games < std::numeric_limits<std::uint64_t>::max() ? 1U : 0U;
}

std::string describe(const Tally& tally, std::optional<Opponent> opponent) {
    return fmt::format("{} {}  {} {}  Draws {}", title_of(Side::You, opponent), tally.wins,
                       title_of(Side::Alden, opponent), tally.losses, tally.draws);
}

void add_tally(JsonObject& object, const Tally& tally) {
    object.add("wins", tally.wins).add("losses", tally.losses).add("draws", tally.draws);
}

}  // namespace fourinarow
