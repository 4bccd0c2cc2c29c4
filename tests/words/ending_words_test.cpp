#include "words/ending_words.hpp"

#include "analysis/facts/plan_reason.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

std::string ending_words_of(std::string_view moves, const Narrator& narrator = {}) {
    Solver solver;
    const Plan plan = find_plan(position_of(moves), solver).value();
    return ending_in_words(last_stand_of(plan).value(), narrator);
}

TEST_CASE("the ending counts the discs that leave the loser with no safe drop") {
    CHECK(ending_words_of("343334444114367617766376776222222", {.first = Side::Red}) ==
          "This is how it ends against Alden's best defence. Nobody wanted to give away column 5, "
          "row 2 by dropping just underneath, so the rest of the board filled up. It now holds 36 "
          "discs, or all but 6 of the 42. That number is even and you moved second, so you dropped "
          "the last of them. Now he must drop in 5, and you make four on top.");
}

TEST_CASE("the count is odd if the winner moved first") {
    CHECK_THAT(ending_words_of("44444453535533"),
               has("37 discs, or all but 5 of the 42. That number is odd and you moved first"));
}

TEST_CASE("the ending says who gets a square that both sides need") {
    CHECK_THAT(ending_words_of("6245444422"),
               has("He would make four in column 3, row 3 too, but cannot get there first."));
}

TEST_CASE("two threats that come of a lack of drops are shown from the loser's last free turn") {
    CHECK_THAT(ending_words_of("263444457525542211455", {.first = Side::Red}),
               has("He has only one safe drop left, in column 3, row 2, and that opens") &&
                   has("Next, you can drop in 3. Then you have two threats in column 3"));
}

TEST_CASE("the ending is never the present board") {
    CHECK_THAT(ending_words_of("37253123413711663454422455646516221356"), !has("one safe drop"));
}

TEST_CASE("a last safe drop is not blamed if the two threats do not need it") {
    CHECK_THAT(ending_words_of("42444721"), has("Now he must block in 6") && !has("one safe drop"));
}

}  // namespace
}  // namespace fourinarow::test
