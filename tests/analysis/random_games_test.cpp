#include "analysis/random_games.hpp"

#include <set>

#include "analysis/positions.hpp"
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

void check_grid_count(int discs) {
    GridCount found{};
    for_each_grid(discs, [&](const Game& game) {
        found.unfinished += game.is_over() ? 0U : 1U;
        found.undecided += game.is_over() || has_winning_column(game) ? 0U : 1U;
    });
    CHECK(count_grids(discs).unfinished == found.unfinished);
    CHECK(count_grids(discs).undecided == found.undecided);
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
    wanted.count = distinct_grids_for(wanted);
    std::set<std::uint64_t> keys;
    for_each_random_game(wanted, [&](const Game& game) { keys.insert(game.position().key()); });
    CHECK(keys.size() == (undecided ? 5240 : 5678));
}

TEST_CASE_METHOD(Sandbox, "positions that cannot be had are refused before any is printed") {
    const auto [words, message] = GENERATE(
        table<std::string, std::string>({{"--random 9 --discs 0-1 --distinct", "only 8 distinct"},
                                         {"--random 10000001 --distinct", "up to 10000000"},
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
