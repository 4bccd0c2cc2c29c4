#include "reports/review_report.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

/// The review of a game in which you make `drops` against Alden, on one line.
std::string review_of_drops(const std::string& drops) {
    std::string text = Sandbox().run("fourinarow replay " + drops + " | fourinarow review").out;
    std::ranges::replace(text, '\n', ' ');
    return text;
}

TEST_CASE("a review starts with the win, and then the last move that could have saved the game") {
    const std::string text = review_of_drops("51471537573522");
    CHECK(text.starts_with("Alden won at move 28, with a line across row 4, in columns 2 to 5."));
    CHECK_THAT(text, has("You could last have saved the game at move 23.") &&
                         has("Column 6 would have won instead"));
}

TEST_CASE("a review says so when the loser ran out of safe drops") {
    CHECK_THAT(review_of_drops("511455532737211177666"),
               has("You ran out of safe drops, and had to play under his winning square in "
                   "column 6, row 6."));
}

TEST_CASE("a review mentions a win that was much slower than it had to be") {
    CHECK_THAT(review_of_drops("511455532737211177666"),
               has("which takes 11 drops to win, where column 1 takes only 4"));
}

TEST_CASE("a review says where two threats would be") {
    Solver solver;
    CHECK_THAT(review_report(review_game(game_of("44554"), solver), {}, {}),
               has("you can drop in 3 and get two threats at once, in columns 2 and 6"));
}

}  // namespace
}  // namespace fourinarow::test
