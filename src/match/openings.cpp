#include "match/openings.hpp"

#include <unordered_set>

#include "analysis/positions.hpp"

namespace fourinarow {
namespace {

/// An even sample of the unfinished grids of one ply.
struct Sample {
    std::vector<Game> games;
    std::size_t population = 0;
};

Sample sample_ply(int plies, std::size_t wanted, Random& random) {
    Sample sample;
    for_each_grid(plies, [&](const Game& game) {
        if (game.is_over()) {
            return;
        }
        // Reservoir sampling, shuffled on the way in.
        const std::size_t slot = random.below(++sample.population);
        if (sample.games.size() < wanted) {
            sample.games.push_back(game);
            std::swap(sample.games.back(), sample.games[slot]);
        } else if (slot < wanted) {
            sample.games[slot] = game;
        }
    });
    return sample;
}

std::vector<Game> draw_distinct(int plies, std::size_t wanted, Random& random) {
    std::vector<Game> games;
    std::unordered_set<std::uint64_t> seen;
    while (games.size() < wanted) {
        const Game game = random_unfinished_game(random, plies);
        if (seen.insert(game.position().key()).second) {
            games.push_back(game);
        }
    }
    return games;
}

}  // namespace

std::vector<Game> make_openings(std::size_t wanted, std::optional<int> plies, std::uint64_t seed) {
    Random random(seed);
    for (int length = 0;; ++length) {
        Sample sample = sample_ply(length, wanted, random);
        if (plies ? length == *plies : sample.population >= wanted) {
            return std::move(sample.games);
        }
        // Longer openings are too many to list, and so many that random ones seldom repeat.
        if (plies && sample.population >= 2 * wanted) {
            return draw_distinct(*plies, wanted, random);
        }
    }
}

}  // namespace fourinarow
