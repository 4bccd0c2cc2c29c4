#include "analysis/puzzle.hpp"

#include <algorithm>

#include "analysis/review.hpp"
#include "analysis/tactics.hpp"
#include "fourinarow/players.hpp"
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
    for (SeenPositions set; set.size() < 10;) {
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

TEST_CASE_METHOD(Sandbox, "positions --theme prints puzzles whose plans end in that way") {
    const std::string theme = GENERATE("fork", "stack", "zugzwang");
    const std::string moves = GENERATE("2", "3");
    run("fourinarow positions --random 3 --seed 1 --win-in " + moves + " --theme " + theme +
        " | sort -u > puzzles");
    CHECK(run("fourinarow solve --explain < puzzles | grep -ci 'is a win in " + moves + "'") ==
          prints("3\n"));
    CHECK(run("fourinarow solve --explain --json < puzzles | grep -c 'ends.:." + theme + "'") ==
          prints("3\n"));
}

TEST_CASE("in a forcing puzzle, each drop of the solution but the last must be blocked") {
    const int moves = GENERATE(3, 4);
    Solver solver;
    for (SeenPositions set; set.size() < 3;) {
        const Game game = make_puzzle(moves, 1, set, solver, theme_named("forcing")).game;
        INFO(game.digits());
        require_one_way(game.position(), moves, solver);
        const WinningLine line = quickest_win(game.position(), solver);
        for (std::size_t drops = 1; drops < line.drops.size(); drops += 2) {
            CHECK(threatened_drops(line.after(drops)) != 0);
        }
    }
}

TEST_CASE_METHOD(Sandbox, "positions refuses a theme that cannot be had, and says why") {
    const auto [options, message] = GENERATE(
        table<std::string, std::string>({{"--win-in 1 --theme fork", "from 2 to 7"},
                                         {"--win-in 1 --theme stack", "from 2 to 7"},
                                         {"--win-in 1 --theme zugzwang", "from 2 to 7"},
                                         {"--win-in 2 --theme forcing", "from 3 to 7"},
                                         {"--win-in 1 --theme defend", "from 2 to 4"},
                                         {"--win-in 5 --theme defend", "from 2 to 4"},
                                         {"--win-in 2 --theme frok", "Did you mean 'fork'?"},
                                         {"--theme fork", "--win-in"}}));
    const Run refused = run("fourinarow positions --random 1 " + options);
    CHECK(refused.status == 2);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, has(message));
}

TEST_CASE("each day has its own puzzle, which is a win in 3 to 5") {
    constexpr std::uint64_t first_day = 20'816;  // 29 December 2026.
    Solver solver;
    SeenPositions seen;
    for (std::uint64_t day = first_day; day < first_day + 6; ++day) {
        const Puzzle puzzle = daily_puzzle(day, solver);
        CHECK((puzzle.goal.drops >= 3 && puzzle.goal.drops <= 5));
        require_one_way(puzzle.game.position(), puzzle.goal.drops, solver);
        CHECK(seen.insert(puzzle.game.position().key()));
    }
    // It must be this on every machine, whatever the solver has been asked before.
    CHECK(daily_puzzle(first_day, solver).game.digits() == "42724443657226336");
}

TEST_CASE("the saves and the short wins that you missed are found, and not his") {
    Solver solver;
    const std::vector<Puzzle> saves = missed_chances(game_of("14142474"), Side::Gold, 0, solver);
    REQUIRE(saves.size() == 1);
    CHECK(saves[0].game == game_of("141424"));
    CHECK(saves[0].goal == Goal{Goal::Kind::Survive, 3});
    CHECK(missed_chances(game_of("14142474"), Side::Red, 0, solver).empty());
    CHECK(missed_chances(game_of("44551"), Side::Gold, 0, solver).at(0).goal ==
          Goal{Goal::Kind::Win, 2});
    CHECK(missed_chances(game_of("44553"), Side::Gold, 0, solver).empty());
}

TEST_CASE("in a defence puzzle one drop holds, and the slowest loss takes the drops asked for") {
    const int moves = GENERATE(2, 3, 4);
    Solver solver;
    for (SeenPositions set; set.size() < 15;) {
        const Puzzle puzzle = make_puzzle(moves, 1, set, solver, theme_named("defend"));
        const Position& position = puzzle.game.position();
        INFO(puzzle.game.digits());
        CHECK((winning_drops(position) | threatened_drops(position)) == 0);
        const ColumnScores scores = solver.scores(position);
        int holding = 0;
        int slowest_loss = 0;
        for (const Square drop : list_squares(position.playable())) {
            const int score = scores[drop.column].value();
            CHECK(keeps_goal(puzzle.goal, puzzle.game, drop.column, solver) == (score >= 0));
            holding += score >= 0 ? 1 : 0;
            slowest_loss = std::max(slowest_loss, score < 0 ? moves_to_win(score, position) : 0);
        }
        CHECK(holding == 1);
        CHECK(slowest_loss == moves);
    }
}

TEST_CASE("a lost game gives its key move to practise, if that allowed a quick win") {
    Solver solver;
    const auto mistakes = [&](std::string_view moves, Side first) {
        return mistakes_to_practise(game_of(moves), first, 0, solver);
    };
    CHECK(mistakes("14142474", Side::Gold) ==
          std::vector<Puzzle>{{game_of("141424"), {Goal::Kind::Survive, 1}}});
    CHECK(mistakes("44444433526", Side::Red) ==
          std::vector<Puzzle>{{game_of("4444443"), {Goal::Kind::Survive, 2}}});
    CHECK(mistakes("14142474", Side::Red).empty());
}

TEST_CASE("what a game gives to practise is its key move and missed wins, each with an answer") {
    Solver solver;
    int key_moves = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game game;
        while (!game.is_over()) {
            const Opponent player = game.size() % 2 == 0 ? Opponent::Level2 : Opponent::Level4;
            game.play(choose(player, game.position(), {seed}).column);
        }
        INFO(game.digits());
        for (const auto& [start, goal] : mistakes_to_practise(game, Side::Gold, 0, solver)) {
            CHECK_FALSE(keeps_goal(goal, start, game.move(start.size()), solver));
            CHECK(drops_for_goal(goal, start, solver) != 0);
            if (goal.kind == Goal::Kind::Survive) {
                CHECK(find_key_move(game, solver) == start.size());
                ++key_moves;
            }
        }
    }
    CHECK(key_moves >= 20);
}

TEST_CASE("a win that is missed turn after turn is practised once") {
    Solver solver;
    CHECK(mistakes_to_practise(game_of("1212127677"), Side::Gold, 5, solver) ==
          std::vector<Puzzle>{{game_of("121212"), {Goal::Kind::Win, 1}}});
}

TEST_CASE("a mirrored puzzle has left and right swapped") {
    CHECK(mirrored(Puzzle{game_of("1247"), {}}).game == game_of("7641"));
}

}  // namespace
}  // namespace fourinarow::test
