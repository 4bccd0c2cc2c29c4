#include "analysis/puzzle.hpp"

#include <algorithm>

#include "analysis/tactics.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// Follows every best defence, by the score of each column.
void require_one_way(const Position& position, int moves, Solver& solver) {
    const auto scores = solver.scores(position);
    const int best = std::max_element(scores.begin(), scores.end())->value();
    REQUIRE(best > 0);
    REQUIRE(moves_to_win(best, position) == moves);
    if (moves == 1) {
        return;
    }
    REQUIRE(std::count(scores.begin(), scores.end(), best) == 1);
    const Position after = position.after(solver.best_column(position));
    const auto defences = solver.scores(after);
    for (const Column column : all_columns) {
        if (defences[column] == -best) {
            require_one_way(after.after(column), moves - 1, solver);
        }
    }
}

TEST_CASE("a puzzle has one quickest win at each step but the last, whatever the defence",
          "[slow]") {
    const int moves = GENERATE(range(1, longest_puzzle + 1));
    Solver solver;
    for (PuzzlesSet set; set.size() < 10;) {
        const Puzzle puzzle = make_puzzle(moves, 1, set, solver);
        INFO(puzzle.game.digits());
        require_one_way(puzzle.game.position(), moves, solver);
    }
}

TEST_CASE_METHOD(Sandbox, "positions prints different puzzles, the same for a seed") {
    const std::string puzzles = "fourinarow positions --random 30 --win-in 2 --seed 1";
    CHECK(run(puzzles) == run(puzzles));
    CHECK(run(puzzles + " | sort -u | fourinarow solve --explain | grep -c 'win in 2'") ==
          prints("30\n"));
    CHECK(run(puzzles + " --undecided").status == 2);
}

TEST_CASE("the saves and the short wins that you missed are found, and not his") {
    Solver solver;
    const std::vector<Puzzle> saves = missed_chances(game_of("14142474"), Side::You, 0, solver);
    REQUIRE(saves.size() == 1);
    CHECK(saves[0].game == game_of("141424"));
    CHECK(saves[0].moves == 0);
    CHECK(missed_chances(game_of("14142474"), Side::Alden, 0, solver).empty());
    CHECK(missed_chances(game_of("44551"), Side::You, 0, solver).at(0).moves == 2);
    CHECK(missed_chances(game_of("44553"), Side::You, 0, solver).empty());
}

}  // namespace
}  // namespace fourinarow::test
