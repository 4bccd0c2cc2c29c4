// make-suite: prints the positions that prove a port of Alden. docs/checking.md says how to run it.
//
// A *branch* is one way to get the rule wrong. A position covers it if going that way changes the
// column. The tool plays seeded games, keeps the shortest position for each branch, and drops those
// whose branches are all covered by others.
#include <algorithm>
#include <iostream>
#include <vector>

#include "fourinarow/players.hpp"
#include "game/bitboard.hpp"
#include "suite_branches.hpp"
#include "util/random.hpp"

namespace fourinarow::suite {
namespace {

constexpr int game_count = 400'000;

/// Columns have weights of their own in each game, so that some fill up early. Most drops leave
/// nobody a winning column, as the rule has most of its branches where that is so.
Column next_drop(const Position& position, const PerColumn<int>& weights, Random& random) {
    Column column;
    for (int tries = random.below(4) == 0 ? 1 : 12; tries > 0;) {
        column = Column::at(random.below(column_count));
        if (position.is_open(column) && random.below(8) < weights[column]) {
            const Position after = position.after(column);
            const bool is_quiet = is_undecided(after) && !has_four(after.waiter());
            tries = is_quiet ? 0 : tries - 1;
        }
    }
    return column;
}

void cover_games(Coverage& coverage) {
    Random random(1);
    for (int played = 0; played < game_count; ++played) {
        PerColumn<int> weights;
        for (const Column column : all_columns) {
            weights[column] = 1 + random.below(8);
        }
        for (Game game; !game.is_over(); game.play(next_drop(game.position(), weights, random))) {
            coverage.offer(game);
        }
    }
}

bool is_shorter(const Game& a, const Game& b) {
    return std::pair(a.size(), a.digits()) < std::pair(b.size(), b.digits());
}

/// The longest are weighed first, as they are there for the rarest branches.
std::vector<Game> fewest_games(const Coverage& coverage, Opponent opponent) {
    std::vector<Game> games = coverage.games();
    std::sort(games.rbegin(), games.rend(), is_shorter);
    Coverage kept(opponent);
    std::erase_if(games, [&](const Game& game) { return !kept.add_new(game); });
    std::reverse(games.begin(), games.end());
    return games;
}

}  // namespace
}  // namespace fourinarow::suite

int main(int argc, char** argv) try {
    using namespace fourinarow;
    const std::optional<Opponent> opponent = argc == 2 ? opponent_named(argv[1]) : std::nullopt;
    if (opponent != Opponent::Alden && opponent != Opponent::Wary) {
        std::cerr << "usage: make-suite alden|wary\n";
        return 2;
    }
    suite::Coverage coverage(*opponent);
    suite::cover_games(coverage);
    const std::vector<Game> games = suite::fewest_games(coverage, *opponent);
    std::cout << "// Made by tools/make_suite.cpp.\n";
    for (const Game& game : games) {
        std::cout << '"' << (game.size() > 0 ? game.digits() : "start") << "\\n\"\n";
    }
    std::cerr << games.size() << " positions cover " << coverage.games().size() << " branches\n";
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << "make-suite: " << failure.what() << '\n';
    return 1;
}
