#include <set>

#include "analysis/goal.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("an opening starts from a win, and its defence varies") {
    Solver solver;
    std::set<std::string> starts;
    std::set<std::string> endings;
    for (std::uint64_t opening = 0; opening < 24; ++opening) {
        Sitting fresh({.seed = opening});
        fresh.say("puzzle opening");
        starts.insert(fresh.moves());
        CHECK(solver.verdict(fresh.game().position()) == Verdict::Win);
        CHECK_THAT(fresh.solve_puzzle(), has("Solved!"));
        endings.insert(fresh.moves());
    }
    CHECK(starts == std::set<std::string>{"", "1", "2", "6", "7"});
    CHECK(endings.size() >= 12);
}

/// Asks for openings until one starts from the empty board.
void open_from_the_start(Sitting& sitting) {
    do {
        sitting.say("puzzle opening");
    } while (sitting.game().size() > 0);
}

TEST_CASE("a wrong drop in an opening is told the right ones, and the next drop takes its place") {
    Sitting sitting;
    open_from_the_start(sitting);
    CHECK_THAT(sitting.say("1"),
               has("a better one lies on 7") && has("The right drop is 4.") && has("+ drop here"));
    CHECK_THAT(sitting.say("4"), has("Column 4 is right.") && has("Keep the win for 2 drops."));
}

TEST_CASE("the opening goes a drop deeper after each success that had no help") {
    const Sandbox sandbox;
    Sitting sitting(stored_in(sandbox));
    CHECK_THAT(sitting.say("puzzle opening"), has("Keep the win for 3 drops."));
    sitting.say("hint");
    sitting.solve_puzzle();
    CHECK_THAT(sitting.say("next"), has("Keep the win for 3 drops."));
    sitting.solve_puzzle();
    CHECK_THAT(Sitting(stored_in(sandbox)).say("puzzle opening"), has("Keep the win for 4 drops."));
}

TEST_CASE("a deep opening ends where a plan that is proved takes over") {
    const Sandbox sandbox;
    sandbox.write(".fourinarow.d/progress", "fourinarow progress 2\nopenings=100\n");
    Sitting sitting(stored_in(sandbox));
    sitting.say("puzzle opening");
    CHECK_THAT(sitting.solve_puzzle(), has("a plan that is sure to win") && has("Solved!"));
    Solver solver;
    CHECK(find_plan(sitting.game().position(), solver).value().proved_after() == 0);
}

}  // namespace
}  // namespace fourinarow::test
