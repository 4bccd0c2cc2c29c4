// make-suite prints the positions that prove a port of Alden. Each suite takes a few minutes:
//
//     cmake --build build --target make-suite
//     for name in alden wary; do build/make-suite $name > src/check/suite_$name.txt; done
//
// The suite has three parts, in this order: positions for each branch of the rule, whole games as a
// match would ask them, and pairs of positions that look alike. The last two parts catch a port
// that remembers something from one position to the next. In the whole games Alden wins, loses and
// draws as either side, which catches a board that is updated wrongly, or is not cleared.
#include <algorithm>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "fourinarow/players.hpp"
#include "game/bitboard.hpp"
#include "suite_branches.hpp"
#include "suite_collisions.hpp"
#include "suite_memory.hpp"
#include "util/random.hpp"

namespace fourinarow::suite {
namespace {

/// Makes the random moves of one game. Each column has a weight of its own, so that some fill up
/// early. Most drops leave nobody a winning column, because the rule has most of its branches
/// there.
class QuietPlayer {
public:
    explicit QuietPlayer(Random& random) : random_(random) {
        for (const Column column : all_columns) {
            weights_[column] = 1 + random.below(8);
        }
    }

    Column next_drop(const Position& position) {
        Column column;
        for (int tries = random_.below(4) == 0 ? 1 : 12; tries > 0;) {
            column = Column::at(random_.below(column_count));
            if (position.is_open(column) && random_.below(8) < weights_[column]) {
                const Position after = position.after(column);
                const bool is_quiet = is_undecided(after) && !has_four(after.waiter());
                tries = is_quiet ? 0 : tries - 1;
            }
        }
        return column;
    }

private:
    Random& random_;
    PerColumn<int> weights_;
};

/// Calls `visit` with each unfinished position of `count` random games.
template <typename Visit>
void visit_random_games(int count, std::uint64_t seed, const Visit& visit) {
    Random random(seed);
    for (int played = 0; played < count; ++played) {
        QuietPlayer player(random);
        for (Game game; !game.is_over(); game.play(player.next_drop(game.position()))) {
            visit(game);
        }
    }
}

bool is_shorter(const Game& a, const Game& b) {
    return std::pair(a.size(), a.digits()) < std::pair(b.size(), b.digits());
}

/// `game` with a move changed, two moves swapped, or one or two moves added, if that is legal.
std::optional<Game> altered(const Game& game, Random& random) {
    std::string moves(game.digits());
    const auto any_digit = [&] { return Column::at(random.below(column_count)).digit(); };
    const int alteration = moves.empty() ? 2 : random.below(4);
    if (alteration == 0) {
        const std::size_t changed = random.below(moves.size());
        moves[changed] = any_digit();
    } else if (alteration == 1) {
        const std::size_t one = random.below(moves.size());
        const std::size_t other = random.below(moves.size());
        std::swap(moves[one], moves[other]);
    }
    for (int added = 1; added < alteration; ++added) {
        const std::size_t place = random.below(moves.size() + 1);
        moves.insert(place, 1, any_digit());
    }
    return Game::from_digits(moves);
}

/// Random games seldom reach the rarest branches, but a game much like one that does often will.
/// This adds such games to `games` and to `kept`, which must hold the same games.
void add_neighbours(std::vector<Game>& games, Coverage& kept) {
    constexpr int rounds = 6;
    constexpr int tries_per_game = 3000;
    Random random(5);
    for (int round = 0; round < rounds; ++round) {
        std::vector<Game> scarce = kept.scarce_games();
        std::sort(scarce.begin(), scarce.end(), is_shorter);
        scarce.erase(std::unique(scarce.begin(), scarce.end()), scarce.end());
        for (const Game& game : scarce) {
            for (int tries = 0; tries < tries_per_game; ++tries) {
                const std::optional<Game> near = altered(game, random);
                if (near && !near->is_over() && kept.add_if_needed(*near)) {
                    games.push_back(*near);
                }
            }
        }
    }
}

/// A few positions for each branch of the rule, the shortest first.
std::vector<Game> rule_positions(Opponent opponent) {
    Coverage found(opponent);
    visit_random_games(400'000, 1, [&](const Game& game) { found.offer(game); });
    visit_random_games(3'000'000, 2, [&](const Game& game) {
        if (could_fork_with_seventh_disc(game.position())) {
            found.offer(game);
        }
    });

    // The longest games are there for the rarest branches. They go first, so that they can make
    // shorter ones needless.
    std::vector<Game> games = found.games();
    std::sort(games.rbegin(), games.rend(), is_shorter);
    Coverage kept(opponent);
    std::erase_if(games, [&](const Game& game) { return !kept.add_if_needed(game); });
    add_neighbours(games, kept);
    std::sort(games.begin(), games.end(), is_shorter);
    std::cerr << games.size() << " positions cover " << kept.branches() << " branches, of which "
              << kept.scarce_branches() << " have fewer than " << games_per_branch << '\n';
    return games;
}

/// The positions that `opponent` is asked in one game that ends in `outcome`. He is first asked
/// after `opening` random discs. The other side begins at random, so that the games differ, and
/// then mostly plays as he does, so that some are long.
std::vector<Game> one_game(Opponent opponent, int opening, Outcome outcome, Random& random) {
    constexpr int careless_discs = 10;
    while (true) {
        QuietPlayer careless(random);
        std::vector<Game> asked;
        Game game;
        while (!game.is_over()) {
            const bool is_his_turn = game.size() >= opening && game.size() % 2 == opening % 2;
            if (is_his_turn) {
                asked.push_back(game);
            }
            const bool is_by_rule =
                is_his_turn || (game.size() >= careless_discs && random.below(3) > 0);
            game.play(is_by_rule ? choose(opponent, game.position()).column
                                 : careless.next_drop(game.position()));
        }
        if (game.outcome() == outcome) {
            return asked;
        }
    }
}

/// Whole games, one after another. He wins, loses and draws as either side, and each of those six
/// endings is followed by a game that he opens, one that you open, and one from a random opening.
std::vector<Game> match_positions(Opponent opponent) {
    Random random(3);
    std::vector<Game> positions;
    const auto add_game = [&](int opening, Outcome outcome) {
        const std::vector<Game> asked = one_game(opponent, opening, outcome, random);
        positions.insert(positions.end(), asked.begin(), asked.end());
    };
    for (const Outcome outcome : {Outcome::OpenerWon, Outcome::SecondWon, Outcome::Draw}) {
        for (const int opening : {0, 1}) {
            for (const int next_opening : {0, 1, 2 + random.below(4)}) {
                add_game(opening, outcome);
                add_game(next_opening, opening == 0 ? Outcome::OpenerWon : Outcome::SecondWon);
            }
        }
    }
    return positions;
}

std::vector<Game> lookalike_positions(Opponent opponent) {
    std::vector<Game> pool;
    visit_random_games(20'000, 4, [&](const Game& game) { pool.push_back(game); });
    std::vector<Game> pairs = lookalikes(pool, opponent);
    const std::vector<Game> colliding = collisions(pool, opponent);
    pairs.insert(pairs.end(), colliding.begin(), colliding.end());
    return pairs;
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
    for (const auto part :
         {suite::rule_positions, suite::match_positions, suite::lookalike_positions}) {
        for (const Game& game : part(*opponent)) {
            std::cout << (game.size() > 0 ? game.digits() : "start") << '\n';
        }
    }
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << "make-suite: " << failure.what() << '\n';
    return 1;
}
