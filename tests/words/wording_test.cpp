#include "words/wording.hpp"

#include "notation/error_text.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("a score counts the winner's remaining moves") {
    CHECK(score_in_words(1, Position()) == "win in 21");
    CHECK(score_in_words(18, position_of("112233")) == "win in 1");
    CHECK(score_label(-18, position_of("44335")) == "L1");
}

TEST_CASE("an error is placed by its line and move") {
    CHECK(describe(Error{ErrorKind::ColumnFull, "column 4 is full", 7, 12}) ==
          "line 12, move 7: column 4 is full");
}

TEST_CASE("two people are called by their colours") {
    CHECK(state_of_play(game_of("4"), Side::Gold, Partner::person()) == "Red's turn.");
    CHECK(describe(GameCount{3, 5, 1}, Partner::person()) == "Gold 3  Red 5  Draws 1");
}

}  // namespace
}  // namespace fourinarow::test
