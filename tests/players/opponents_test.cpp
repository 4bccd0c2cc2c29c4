#include <map>

#include "fourinarow/solver.hpp"
#include "game/bitboard.hpp"
#include "players/roster.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/reference.hpp"
#include "support/reference_alden.hpp"

namespace fourinarow::test {
namespace {

int column_of(Opponent opponent, std::string_view moves, std::uint64_t seed = 0) {
    return choose(opponent, position_of(moves), {seed}).column.number();
}

reference::Verdict plainly(Opponent opponent, const Game& game) {
    const reference::Grid grid = reference::grid_after(game.digits());
    if (opponent == Opponent::Alden || opponent == Opponent::Wary) {
        return reference::alden(grid, opponent == Opponent::Wary);
    }
    return opponent == Opponent::Random ? reference::random(grid)
                                        : reference::excel(grid, opponent == Opponent::ExcelTwo);
}

std::set<int> columns_over_seeds(Opponent opponent, std::string_view moves) {
    std::set<int> columns;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        columns.insert(column_of(opponent, moves, seed));
    }
    return columns;
}

TEST_CASE("Alden's worked cases") {
    CHECK(column_of(Opponent::Alden, "") == 4);
    CHECK(column_of(Opponent::Alden, "7473") == 5);
    CHECK(column_of(Opponent::Alden, "4466") == 3);
    CHECK(column_of(Opponent::Alden, "443534441") == 2);
    CHECK(choose(Opponent::Alden, position_of("5442431431523")) ==
          Choice{Column::at(3), Rule::Cornered});
    CHECK(choose(Opponent::Alden, position_of("1626167")) == Choice{Column::at(5), Rule::Win});
    CHECK(column_of(Opponent::Alden, "446") == 3);
    CHECK(column_of(Opponent::Wary, "446") == 5);
}

TEST_CASE("Excel's worked case") {
    CHECK(columns_over_seeds(Opponent::Excel, "45623546544") == std::set{1, 2, 3, 4, 5, 7});
    CHECK(choose(Opponent::Excel, position_of("4562354654416")) ==
          Choice{Column::at(5), Rule::Block});
}

TEST_CASE("every opponent plays what the plain reference allows, with or without evidence") {
    const Opponent opponent = GENERATE(Opponent::Alden, Opponent::Wary, Opponent::Excel,
                                       Opponent::ExcelTwo, Opponent::Random);
    Random random(3);
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        for (Game game = random_game(random, random.below(12)); !game.is_over();) {
            INFO(name_of(opponent) << " after " << game.digits());
            const Choice choice = choose(opponent, game.position(), {seed});
            const reference::Verdict allowed = plainly(opponent, game);
            REQUIRE(allowed.columns.contains(choice.column.number()));
            REQUIRE(name_of(choice.rule) == allowed.rule);
            REQUIRE(reason(opponent, game.position(), {seed}).choice == choice);
            const Column stray = Column::at(random.below(column_count));
            game.play(random.below(4) == 0 && game.can_drop(stray) ? stray : choice.column);
        }
    }
}

TEST_CASE("with every column forbidden, Excel picks among them all") {
    int found = 0;
    for (std::uint64_t seed = 0; found < 5; ++seed) {
        for (Game game; !game.is_over();) {
            const Reasoning reasoning = reason(Opponent::Excel, game.position(), {seed});
            const Bitboard forbidden = std::get<SheetEvidence>(reasoning.evidence).forbidden;
            if (reasoning.choice.rule == Rule::Random &&
                (game.position().playable() & ~forbidden) == 0) {
                ++found;
                CHECK(columns_over_seeds(Opponent::Excel, game.digits()) ==
                      plainly(Opponent::Random, game).columns);
            }
            game.play(reasoning.choice.column);
        }
    }
}

TEST_CASE("chance is even, and pinned for every platform") {
    std::map<int, int> picks;
    std::string first_picks;
    for (std::uint64_t seed = 0; seed < 7000; ++seed) {
        ++picks[column_of(Opponent::Random, "4453", seed)];
        first_picks += seed < 12 ? std::to_string(column_of(Opponent::Random, "4453", seed)) : "";
    }
    for (int column = 1; column <= column_count; ++column) {
        CHECK(std::abs(picks[column] - 1000) < 120);
    }
    CHECK(first_picks == "772263265754");
    CHECK(scramble(0x9E3779B97F4A7C15) == 0xE220A8397B1DCDAF);
}

TEST_CASE("perfect going first beats every opponent", "[slow]") {
    Solver solver;
    for (const Opponent opponent : all_opponents()) {
        for (std::uint64_t seed = 0; seed < (profile_of(opponent).uses_chance ? 10U : 1U); ++seed) {
            Game game;
            while (!game.is_over()) {
                const Opponent mover = game.size() % 2 == 0 ? Opponent::Perfect : opponent;
                game.play(choose(mover, game.position(), {seed, &solver}).column);
            }
            INFO(name_of(opponent) << ' ' << game.digits());
            CHECK(game.outcome() == Outcome::OpenerWon);
        }
    }
}

TEST_CASE("each opponent has a name of its own") {
    for (const Opponent opponent : all_opponents()) {
        CHECK(opponent_named(name_of(opponent)) == opponent);
    }
}

}  // namespace
}  // namespace fourinarow::test
