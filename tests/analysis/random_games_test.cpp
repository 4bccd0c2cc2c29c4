#include "analysis/random_games.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/positions.hpp"
#include "fourinarow/solver.hpp"
#include "game/bitboard.hpp"
#include "support/catch.hpp"
#include "support/pty.hpp"

namespace fourinarow::test {
namespace {

/// By dropping a disc of either side in each column.
bool has_winning_column(const Game& game) {
    const Position& position = game.position();
    for (const Column column : all_columns) {
        for (const Bitboard discs : {position.mover(), position.waiter()}) {
            if (has_four(discs | position.landing(column))) {
                return true;
            }
        }
    }
    return false;
}

using VerdictCount = std::array<std::uint64_t, 3>;

void check_grid_count(int discs) {
    constexpr std::array<GridKind, 4> kinds = {
        {{false, false}, {true, false}, {false, true}, {true, true}}};
    std::array<VerdictCount, kinds.size()> found{};
    Solver solver;
    for_each_grid(discs, [&](const Game& game) {
        if (game.is_over()) {
            return;
        }
        const auto verdict = static_cast<std::size_t>(solver.verdict(game.position()));
        const bool is_decided = has_winning_column(game);
        const bool is_mirror = game.position().key() > mirrored(game.position()).key();
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            const bool is_left_out = (kinds[kind].is_undecided && is_decided) ||
                                     (kinds[kind].joins_mirrors && is_mirror);
            found[kind][verdict] += is_left_out ? 0U : 1U;
        }
    });
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const GridCount listed = count_grids(discs, kinds[kind]);
        CHECK(listed.all == found[kind][0] + found[kind][1] + found[kind][2]);
        CHECK(listed.with_rarest_verdict == std::ranges::min(found[kind]));
    }
}

TEST_CASE("the grids of up to 7 discs are as many as their table says") {
    check_grid_count(GENERATE(range(0, 8)));
}

TEST_CASE("the later grids are as many as their table says", "[slow]") {
    check_grid_count(GENERATE(range(8, most_counted_discs + 1)));
}

TEST_CASE("undecided games have each number of discs asked for, and no winning column") {
    std::set<int> sizes;
    for_each_random_game({.count = 2000, .seed = 1, .least_discs = 5, .are_undecided = true},
                         [&](const Game& game) {
                             REQUIRE_FALSE(game.is_over());
                             REQUIRE_FALSE(has_winning_column(game));
                             sizes.insert(game.size());
                         });
    CHECK(sizes.size() == 37);
    CHECK(*sizes.begin() == 5);
}

TEST_CASE("distinct games can use up every grid") {
    const bool undecided = GENERATE(false, true);
    RandomGames wanted{.most_discs = 5, .are_distinct = true, .are_undecided = undecided};
    wanted.count = most_games_for(wanted);
    std::set<std::uint64_t> keys;
    for_each_random_game(wanted, [&](const Game& game) { keys.insert(game.position().key()); });
    CHECK(keys.size() == (undecided ? 5240 : 5678));
}

TEST_CASE("games with no mirrors can use up every grid, even when they are balanced") {
    const auto [balanced, total] = GENERATE(table<bool, std::size_t>({{false, 719}, {true, 375}}));
    RandomGames wanted{
        .most_discs = 4, .are_distinct = true, .joins_mirrors = true, .are_balanced = balanced};
    wanted.count = most_games_for(wanted);
    std::set<std::uint64_t> keys;
    for_each_random_game(wanted, [&](const Game& game) {
        keys.insert(std::min(game.position().key(), mirrored(game.position()).key()));
    });
    CHECK(wanted.count == total);
    CHECK(keys.size() == total);
}

TEST_CASE("each number of discs has as many wins as draws and losses in a balanced set") {
    const bool undecided = GENERATE(false, true);
    std::map<int, VerdictCount> found;
    Solver solver;
    for_each_random_game(
        {.count = 300,
         .seed = 1,
         .least_discs = 34,
         .are_undecided = undecided,
         .are_balanced = true},
        [&](const Game& game) {
            REQUIRE_FALSE((undecided && has_winning_column(game)));
            ++found[game.size()][static_cast<std::size_t>(solver.verdict(game.position()))];
        });
    CHECK(found.size() == (undecided ? 6 : 7));
    for (const auto& [discs, count] : found) {
        CHECK(count == VerdictCount{count[0], count[0], count[0]});
    }
}

TEST_CASE_METHOD(Sandbox,
                 "a balanced set has the size that was asked for, and repeats with its seed") {
    CHECK(run("fourinarow positions --random 4 --discs 10 --balanced --no-mirrors --seed 1") ==
          prints("3254262433\n3233475272\n5123717433\n6556426153\n"));
}

TEST_CASE_METHOD(Sandbox, "every grid of a ply is printed once with its mirror image left out") {
    CHECK(run("fourinarow positions --ply 1 --no-mirrors | sort") == prints("1\n2\n3\n4\n"));
    CHECK(run("fourinarow positions --ply 4 --no-mirrors | grep -c .") == prints("568\n"));
}

TEST_CASE_METHOD(Sandbox, "positions that cannot be had are refused before any is printed") {
    const auto [words, message] = GENERATE(table<std::string, std::string>(
        {{"--random 9 --discs 0-1 --distinct", "only 8 distinct"},
         {"--random 10000001 --distinct", "up to 10000000"},
         {"--random 5000001 --no-mirrors", "up to 5000000"},
         {"--random 26 --discs 2 --no-mirrors", "only 25 distinct"},
         {"--random 31 --discs 2 --distinct --balanced", "only 30 distinct"},
         {"--random 3 --discs 41 --balanced", "from 1 to 40"},
         {"--random 3 --discs 40-41 --undecided --balanced", "to 39"},
         {"--random 3 --win-in 2 --balanced", "excludes --balanced"},
         {"--ply 2 --balanced", "needs --random"},
         {"--random 1 --discs 42", "0 to 41"},
         {"--random 1 --discs 9-8", "'9-8'"},
         {"--random 1 --discs -3", "'-3'"},
         {"--random 1 --discs 3-", "'3-'"},
         {"--ply 2 --undecided", "needs --random"}}));
    const Run refused = run("fourinarow positions " + words);
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, has(message));
}

TEST_CASE_METHOD(Sandbox, "a fresh seed is shown at a terminal, and repeats the run") {
    const std::string words = GENERATE("positions --random 9", "move --opponent random < many",
                                       "replay --opponent excel --json < many");
    write("many", "1\n2\n3\n4\n5\n6\n7\n");
    Pty terminal(*this, "fourinarow " + words + " > first");
    REQUIRE(terminal.finish() == 0);
    const std::string said = terminal.output();
    REQUIRE_THAT(said, has("--seed "));
    const std::size_t start = said.find("--seed");
    CHECK(run("fourinarow " + words + ' ' + said.substr(start, said.find('\r') - start)) ==
          prints(read("first")));
}

TEST_CASE_METHOD(Sandbox, "a seed that was given, or does not matter, is not shown") {
    Pty terminal(*this, "(fourinarow move 4; fourinarow positions --random 1 --seed 1) > out");
    CHECK(terminal.finish() == 0);
    CHECK(terminal.output().empty());
}

}  // namespace
}  // namespace fourinarow::test
