#include "play/drills/remedies.hpp"

#include <algorithm>
#include <array>

namespace fourinarow {

const Remedy& remedy_for(Weakness weakness) {
    // These are in the order of `Weakness`.
    static constexpr std::array<Remedy, weakness_count> remedies = {{
        {"missing a three, yours or his", "four", "1"},
        {"playing under his winning square", "under", "defend"},
        {"allowing two threats at once", "defence", "defend"},
        {"missing a win by a run of threats", "forcing", "forcing"},
        {"allowing a run of threats", "forcing", "defend"},
        {"a weak drop in the opening", "opening", "opening"},
        {"losing the slow fight for the rows", "rows", "zugzwang"},
    }};
    return remedies.at(static_cast<std::size_t>(weakness));
}

std::span<const KeptGame> latest_games(const std::vector<KeptGame>& kept) {
    constexpr std::size_t games_judged = 20;
    return std::span(kept).last(std::min(kept.size(), games_judged));
}

Losses losses_in(std::span<const KeptGame> games, Solver& solver) {
    Losses losses;
    for (const KeptGame& game : games) {
        losses.add(game.played, solver);
    }
    return losses;
}

}  // namespace fourinarow
