#include "analysis/plan.hpp"

#include "analysis/column_scores.hpp"
#include "analysis/random_games.hpp"
#include "analysis/tactics.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

Plan plan_of(std::string_view moves, Haste haste = Haste::AnyWin) {
    Solver solver;
    return find_plan(position_of(moves), solver, haste).value();
}

TEST_CASE("a plan ends as its last drops say") {
    const auto [moves, ending] = GENERATE(
        table<std::string, Ending>({{"121212", Ending::Four},
                                    {"4455", Ending::Fork},
                                    {"522142162641", Ending::Stack},
                                    {"366342646643244534655533715512222111", Ending::Zugzwang}}));
    CHECK(plan_of(moves).line.ending() == ending);
}

TEST_CASE("a rule or a forcing line can hold at once") {
    const Plan by_rule = plan_of("54445");
    CHECK(by_rule.proof.has_value());
    CHECK(by_rule.proved_after() == 0);
    CHECK(by_rule.line.drops.front().number() == 4);

    const Plan by_force = plan_of("21255552444244");
    CHECK_FALSE(by_force.proof.has_value());
    CHECK(by_force.proved_after() == 0);
    CHECK(by_force.line.winners_drops() == 4);
}

TEST_CASE("if the loser is to move, the line starts with his defence") {
    const Plan plan = plan_of("44553");
    CHECK_FALSE(plan.line.starts_with_winner());
    CHECK(plan.proved_after() == 0);
    CHECK(plan.line.drops.size() == 2);
}

TEST_CASE("a puzzle's plan is as quick as can be, even where a slower one is simpler") {
    CHECK(plan_of("4623643537473356").line.winners_drops() > 5);
    CHECK(plan_of("4623643537473356", Haste::Quickest).line.winners_drops() == 5);
}

/// Checks one drop of the loser against the order that the manual gives.
void check_defence(const Position& position, Column defence, Solver& solver) {
    if (const Bitboard blocks = threatened_drops(position); blocks != 0) {
        REQUIRE((blocks & defence.squares()) != 0);
        return;
    }
    const ColumnScores scores = solver.scores(position);
    REQUIRE(defence == std::ranges::max(centre_order, {}, [&](Column column) {
                return scores[column].value_or(-square_count);
            }));
    REQUIRE((safe_drops(position) == 0 || (safe_drops(position) & defence.squares()) != 0));
}

void check_plan_line(Game game, const Plan& plan, Solver& solver) {
    for (std::size_t index = 0; index < plan.line.drops.size(); ++index) {
        const bool is_winners_turn = (plan.line.drops.size() - index) % 2 == 1;
        REQUIRE(game.can_drop(plan.line.drops[index]));
        REQUIRE(solver.verdict(game.position()) ==
                (is_winners_turn ? Verdict::Win : Verdict::Loss));
        if (!is_winners_turn) {
            check_defence(game.position(), plan.line.drops[index], solver);
        }
        game.play(plan.line.drops[index]);
    }
    REQUIRE(game.is_won());
    REQUIRE(game.last_square() == plan.line.last_square());
}

void check_drawn_plan(const Position& position, Solver& solver) {
    const DrawnPlan plan = find_drawn_plan(position, solver);
    const ColumnScores scores = solver.scores(position);
    for (const Column column : all_columns) {
        REQUIRE(((plan.holding_drops & column.squares()) != 0) == (scores[column] == 0));
    }
    REQUIRE(plan.temptation.has_value() == (plan.holding_drops != position.playable()));
}

TEST_CASE("every plan agrees with the solver, drop by drop") {
    Solver solver;
    for_each_random_game({.count = 400, .seed = 7, .least_discs = 18, .are_undecided = true},
                         [&](const Game& game) {
                             INFO(game.digits());
                             const std::optional<Plan> plan = find_plan(game.position(), solver);
                             REQUIRE(plan.has_value() == (solver.score(game.position()) != 0));
                             if (plan) {
                                 check_plan_line(game, *plan, solver);
                             } else {
                                 check_drawn_plan(game.position(), solver);
                             }
                         });
}

TEST_CASE("the side that follows its plan beats random defences") {
    Solver solver;
    Random random(3);
    const Game start = game_of(GENERATE("54445", "73325746657435", "21255552444244"));
    const Plan plan = find_plan(start.position(), solver).value();
    for (int round = 0; round < 20; ++round) {
        Game game = start;
        while (!game.is_over()) {
            const bool is_winners_turn = (game.size() - start.size()) % 2 == 0;
            const Column column = is_winners_turn ? drop_by_plan(plan, game, solver)
                                                  : Column::at(random.below(column_count));
            if (is_winners_turn || game.can_drop(column)) {
                game.play(column);
            }
        }
        INFO(game.digits());
        REQUIRE(game.is_won());
        REQUIRE((game.size() - start.size()) % 2 == 1);
    }
}

}  // namespace
}  // namespace fourinarow::test
