#include "analysis/positions.hpp"

#include <unordered_set>

#include "game/bitboard.hpp"
#include "game/reach.hpp"

namespace fourinarow {
namespace {

/// A grid is visited only by way of the rightmost disc that can have been its last, which gives
/// it exactly one path from the empty grid.
bool is_chosen_path(const Position& position, Bitboard last_disc) {
    const Bitboard further_right = last_disc_candidates(position) & ~(2 * last_disc - 1);
    for (Bitboard tops = further_right; tops != 0; tops &= tops - 1) {
        const Position before = without(position, bit_of(first_square(tops)));
        if (!has_four(before.mover()) && has_order(before)) {
            return false;
        }
    }
    return true;
}

void visit_grids_from(const Game& game, int discs, const std::function<void(const Game&)>& visit) {
    if (game.size() == discs) {
        visit(game);
        return;
    }
    const Position& position = game.position();
    for (const Column column : all_columns) {
        if (game.can_drop(column) &&
            is_chosen_path(position.after(column), position.landing(column))) {
            Game next = game;
            next.play(column);
            visit_grids_from(next, discs, visit);
        }
    }
}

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

void for_each_grid(int discs, const std::function<void(const Game&)>& visit) {
    visit_grids_from(Game(), discs, visit);
}

GridCount count_grids(int discs) {
    // The tests count them again.
    constexpr std::array<std::uint64_t, most_counted_discs + 1> unfinished = {
        1, 7, 49, 238, 1120, 4263, 16422, 54131, 182383, 538774, 1618398, 4295422, 11662778};
    constexpr std::array<std::uint64_t, most_counted_discs + 1> undecided = {
        1, 7, 49, 238, 1120, 3825, 14206, 41571, 134934, 357381, 1029905, 2449282, 6335021};
    const auto index = static_cast<std::size_t>(discs);
    return {unfinished.at(index), undecided.at(index)};
}

Game random_unfinished_game(Random& random, int discs) {
    Game game;
    while (game.size() < discs) {
        const Position& position = game.position();
        const Bitboard harmless = position.playable() & ~winning_drops(position);
        if (harmless == 0) {
            game = Game();
            continue;
        }
        const Column column = Column::at(random.below(column_count));
        if ((harmless & column.squares()) != 0) {
            game.play(column);
        }
    }
    return game;
}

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
