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

}  // namespace
}  // namespace fourinarow::test
