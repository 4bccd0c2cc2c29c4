#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Recorded : Sandbox {
    /// The first game is lost by its opener, and the second is won by its opener.
    const std::string record =
        "moves,opener,winner,reason,opening,second\n14142474,level-1,excel,four,0,excel\n"
        "4141414,excel,excel,four,0,level-1\n";
};

TEST_CASE_METHOD(Recorded, "show names the players of a match") {
    CHECK_THAT(run("fourinarow show", record).out,
               has("excel wins. X is level-1, and O is excel.") &&
                   has("X is excel, and O is level-1.") && !has("Alden") && !has("You"));
}

TEST_CASE_METHOD(Recorded, "review blames the players of a match, and not you or Alden") {
    CHECK_THAT(
        run("fourinarow review --style " + std::string(GENERATE("ascii", "words")), record).out,
        has("excel") && has("level-1") && !has("Alden") && !has("You") && !has(" you"));
}

/// The record of the game 14142474, which `a` lost by the drop in 7 at move 7.
std::string record_with_opening(int discs) {
    return fmt::format("moves,opener,winner,reason,opening,second\n14142474,a,b,four,{},b\n",
                       discs);
}

TEST_CASE_METHOD(Sandbox, "review starts after the opening of a match") {
    CHECK_THAT(run("fourinarow review", record_with_opening(6)).out,
               has("lost this game at move 7") && has("Nobody chose the opening of 6 discs") &&
                   !has("move 5"));
    CHECK_THAT(run("fourinarow review --json", record_with_opening(6)).out,
               has(R"("review":[{"move":7,)") && has(R"("turning_point":null,"key_move":7)"));
}

TEST_CASE_METHOD(Sandbox, "review blames nobody for a game that the opening lost") {
    CHECK_THAT(run("fourinarow review", record_with_opening(7)).out,
               has("b wins.") && has("Nobody made a mistake.") && !has("did not block"));
    CHECK_THAT(run("fourinarow review --json", record_with_opening(7)).out,
               has(R"("review":[{"move":8,)") && has(R"("turning_point":null,"key_move":null)"));
}

TEST_CASE_METHOD(Sandbox, "review refuses an opening that is longer than its game") {
    const Run refused = run("fourinarow review", record_with_opening(9));
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, has("use the number of random discs, from 0 to 8"));
}

TEST_CASE_METHOD(Sandbox, "review reads the moves that follow the FEN of a PGN game") {
    const std::string game = "[white \"a\"]\n[FEN \"7/7/7/3y3/r2y3/rr1y3 r\"]\n\n1. g d 0-1\n";
    CHECK_THAT(run("fourinarow review", game).out,
               has("lost this game at move 7") && has("Nobody chose the opening of 6 discs"));
}

TEST_CASE_METHOD(Recorded, "a player whom the row does not name is Player 2") {
    CHECK_THAT(run("fourinarow show", "moves,opener,winner,reason\n4141414,wary,wary,four\n").out,
               has("X is wary, and O is Player 2."));
}

TEST_CASE_METHOD(Recorded, "Alden keeps his own discs when he opens a match") {
    CHECK_THAT(run("fourinarow show", "moves,opener,winner,reason\n14142474,alden,wary,four\n").out,
               has("wary wins. X is wary, and O is alden. O opened."));
}

TEST_CASE_METHOD(Recorded, "a name from a match cannot send codes to the terminal") {
    const Run shown = run("fourinarow " + std::string(GENERATE("show", "review")),
                          "moves,opener,winner,reason\n14142474,a\x1b[2J,b\x1b[2J,four\n");
    CHECK_THAT(shown.out, has("\\x1b[2J") && !has("\x1b"));
}

TEST_CASE_METHOD(Recorded, "scripts still read the sides of a match as you and alden") {
    CHECK(run("fourinarow result", record) == prints("alden\nyou\n"));
    CHECK_THAT(run("fourinarow review --json", record).out,
               has(R"("first":"you","result":"alden")") && has(R"("side":"you")") &&
                   !has(R"("side":"excel")"));
}

TEST_CASE_METHOD(Recorded, "a name does not pass from one match to the next") {
    const std::string next = GENERATE("moves,opener,winner,reason\n4141414,excel,excel,four\n",
                                      "4141414,wary,wary,four\n");
    CHECK_THAT(lines_of(run("fourinarow show", record + next).out).back(), has("O is Player 2."));
}

TEST_CASE_METHOD(Sandbox, "a player's name keeps its case at the start of a sentence") {
    const Run review =
        run("printf 'moves,opener,winner,reason,opening,second\\n14142474,cmd:./a,b,four,0,b\\n' | "
            "fourinarow review");
    CHECK_THAT(review.out, has("cmd:./a lost this game") && !has("Cmd:"));
}

}  // namespace
}  // namespace fourinarow::test
