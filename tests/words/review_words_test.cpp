#include "words/review_words.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

Review review_of(std::string_view moves) {
    Solver solver;
    return review_game(game_of(moves), solver);
}

TEST_CASE("a better drop that is only a threat says what it gains") {
    CHECK_THAT(lesson_of(review_of("21547464445543735373"), {}),
               has("which forces him to block in 7 and keeps him 8 drops from a win."));
}

TEST_CASE("the lesson of a lost game is its key move, the better drop, and what to look for") {
    CHECK(lesson_of(review_of("76744335"), {}) ==
          "You lost this game at move 7, by dropping in 3. That leaves "
          "Alden free to make four in column 5. "
          "The better drop is 5, which blocks his line across row 1. "
          "Before each drop, look for a column "
          "where the other side could make four.");
    CHECK(lesson_of(review_of("44444433526"), {.first = Side::Red}) ==
          "You lost this game at move 8, by dropping in 3. Now Alden can "
          "drop in 5 for three in a row with "
          "both ends open. Then he has two threats at once, in columns 2 "
          "and 6. The better drop is 2, which "
          "spoils his line across row 1. Block two discs in a line straight away if "
          "they have room at both ends.");
}

TEST_CASE("an earlier turning point gets one sentence, and no paragraph of its own") {
    const Review review = review_of("76744335");
    CHECK(earlier_turn_in(review, {}) ==
          "Earlier, move 1 would have lost to a perfect player, and column 4 was better.");
    CHECK(other_slips_in(review, {}).empty());
}

TEST_CASE("after a win, the lesson is your own worst slip") {
    const Review review = review_of("5434766153544");
    CHECK(how_it_ended(review.game, {}) ==
          "You won at move 13 with a diagonal from column 4, row 4 to column 7, row 1, when "
          "Alden played just under column 4, row 4.");
    CHECK(lesson_of(review, {}).starts_with("Your worst slip was the drop in 5 at move 9."));
}

TEST_CASE("a loser who never had a chance learns from the drop that most hastened the end") {
    const Review review = review_of("474144323321556");
    CHECK_FALSE(review.key_move);
    CHECK_THAT(lesson_of(review, {.first = Side::Red}),
               has("Your worst slip was the drop in 1 at move 4.") &&
                   has("The better drop is 4, which keeps Alden 16 drops from a win."));
}

TEST_CASE("a loser whose defence was perfect is told so") {
    Solver solver;
    CHECK(lesson_of(review_game(game_of("4455326"), solver, 4), {.first = Side::Red}) ==
          "You made no mistake: no other drop would have held out much longer.");
}

TEST_CASE("a defence that is only a drop shorter than the best is no slip") {
    CHECK_THAT(
        lesson_of(review_of("444444355333553535212222216111177777766"), {.first = Side::Red}),
        has("You made no mistake"));
}

TEST_CASE("a mistake that is repeated is told once") {
    const std::vector<std::string> slips =
        other_slips_in(review_of("135414443443331156632266555512221266777"), {});
    CHECK(slips.size() == 3);
    CHECK(slips.back() == "Moves 17 and 21 went wrong in the same way as move 23.");
}

TEST_CASE("a deep mistake is called one, and the better drop is named") {
    CHECK(remark_on(review_of("56444423345423222333726").moves.back(), {}) ==
          "You played 6. That is a deep mistake, and the board shows no short reason for it. The "
          "better drop is 7, which spoils Alden's falling diagonal and wins with best play.");
}

TEST_CASE("after the opening, a square is blamed for its few lines only if the gap is wide") {
    CHECK_THAT(remark_on(review_of("543476615").moves.back(), {}),
               has("lies on 6 lines that either side could make, and a better one lies on 13"));
}

TEST_CASE("a drop is not blamed for opening one of three threats, as the other two would win") {
    CHECK_THAT(lesson_of(review_of("5264145444554333556766721223"), {}),
               has("several threats at once") && !has("opens the square above"));
}

}  // namespace
}  // namespace fourinarow::test
