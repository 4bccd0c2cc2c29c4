#include "words/hint_words.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("a nudge names no column, and the advice names one and says why") {
    const auto [moves, nudge, advice, why] =
        GENERATE(table<std::string, std::string, std::string, std::string>(
            {{"121212", "win at once", "Play 1", "four"},
             {"141424", "threatens", "Play 4", "blocks"},
             {"4455", "two threats", "Play 3", "columns 2 and 6"},
             {"1415", "two threats", "Play 3", "spoils Alden's line"},
             {"131475", "more than you can stop", "Play 2", "lost"},
             {"11713624464766341213232537517642672734", "in 1", "Play 5", "lost"},
             {"", "win in 21", "Play 4", "Type plan"}}));
    Solver solver;
    const Hint hint = find_hint(game_of(moves), solver, Haste::AnyWin);
    CHECK_THAT(first_hint(hint, {}), has(nudge) && !has("Play") && !has("column "));
    CHECK_THAT(second_hint(hint, {}), has(advice) && has(why));
}

}  // namespace
}  // namespace fourinarow::test
