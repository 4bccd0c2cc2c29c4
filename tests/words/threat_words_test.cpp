#include "words/threat_words.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "words/hint_words.hpp"
#include "words/plan_words.hpp"

namespace fourinarow::test {
namespace {

std::string threat_words_of(std::string_view moves) {
    Solver solver;
    return threats_in_words(find_threats(position_of(moves), solver), {});
}

TEST_CASE("threats, a hint and a plan give the same reason") {
    const std::string_view moves = "44444453535533";
    const std::string reason = threat_words_of(moves);
    Solver solver;
    CHECK_THAT(reason, has("You would make four in columns 2 and 6 of row 3"));
    CHECK(plan_in_words(find_prospect(position_of(moves), solver), {}).starts_with(reason));
    CHECK_THAT(second_hint(find_hint(game_of(moves), solver, Haste::AnyWin), {}),
               has(reason.substr(reason.find("As you moved"))));
}

TEST_CASE("what holds for several winning squares is said once") {
    CHECK(threat_words_of("522142162641") ==
          "You would make four in rows 2 and 3 of column 3. Blocking one winning square opens the "
          "one on top of it. Alden has no winning square.");
}

}  // namespace
}  // namespace fourinarow::test
