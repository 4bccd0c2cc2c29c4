#include "reports/review_report.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// The review of a game, on one line.
std::string review_of_moves(const std::string& moves) {
    std::string text = Sandbox().run("fourinarow review " + moves).out;
    std::ranges::replace(text, '\n', ' ');
    return text;
}

TEST_CASE("a review starts with the key move, and then shows its board") {
    const std::string text = Sandbox().run("fourinarow review 76744335").out;
    CHECK(text.starts_with("You lost this game at move 7, by dropping in 3."));
    CHECK_THAT(text, has("could make four.\n\nThis is the board after move 7.\n") &&
                         has("| . | . |*O*|*O*|+/o|*O*| X |\n") && has(" 7 You   3? L1   5 L17\n"));
}

TEST_CASE("the sign for a reply has one meaning, even if the better drop makes a threat") {
    CHECK_THAT(review_of_moves("7142564244443156525 --first alden"),
               has("# your best replies") && !has("# Alden's"));
}

TEST_CASE("the legend of a marked board also explains the signs round its discs") {
    CHECK_THAT(review_of_moves("76744335"), has("*O* part of a line") && has("(X) last drop"));
}

TEST_CASE("the legend shows a mark both as it is and as it is drawn under the better drop") {
    CHECK_THAT(review_of_moves("44444433526 --first alden"), has("+/o and !o! Alden wins here"));
    CHECK_THAT(review_of_moves("76744335"), has("+/o Alden wins here") && !has("!o!"));
}

TEST_CASE("a review says so when the loser ran out of safe drops") {
    CHECK_THAT(review_of_moves("135414443443331156632266555512221266777"),
               has("when Alden had no safe drop left and played under column 7, row 3."));
}

TEST_CASE("a review gives a reason for a win that was much slower than it had to be") {
    const Run run =
        Sandbox().run("fourinarow replay 511455532737211177666 | fourinarow review --json");
    CHECK_THAT(run.out, has(R"("mistake":null,"only_good":false,"reason":"Alden played )"));
}

TEST_CASE("the review of an unfinished game starts with its worst slip") {
    Solver solver;
    CHECK(review_report(review_game(game_of("44554"), solver), {}, {})
              .starts_with(
                  "The game is not over yet.\n\nYour worst slip was the drop in 5 at move 3."));
}

}  // namespace
}  // namespace fourinarow::test
