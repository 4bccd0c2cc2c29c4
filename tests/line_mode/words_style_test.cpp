#include <algorithm>
#include <array>

#include "support/catch.hpp"
#include "support/pty.hpp"
#include "support/sitting.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

/// Whether `text` has any part of a grid or a chart in it.
bool has_drawing(const std::string& text) {
    UNSCOPED_INFO(text);
    return std::ranges::any_of(std::array{"|", "--", "#", " . ", "1   2"},
                               [&](const char* part) { return contains(text, part); });
}

struct Listening : Sitting {
    Listening() : Sitting({.seed = 1, .style = {.appearance = Appearance::Words}}) {}
};

TEST_CASE_METHOD(Listening, "in words, a turn says what landed where, and whose turn it is") {
    CHECK(say("4") == "You dropped in column 4, row 1, and Alden in column 4, row 2. Your turn. ");
    CHECK(say("opponent human\n4") == "Gold dropped in column 4, row 1. Red's turn. ");
}

TEST_CASE_METHOD(Listening, "in words, the end of a game says where the four is") {
    CHECK_THAT(say("4334312"), has("column 1, row 1") && has("column 4, row 4") && has("You win!"));
}

TEST_CASE_METHOD(Listening, "in words, a new position is said column by column") {
    CHECK_THAT(say(GENERATE("load 4453", "puzzle 2", "learn 1", "learn 1\nnext", "1127\nstep 3")),
               has("from the bottom"));
}

TEST_CASE_METHOD(Listening, "in words, the scores and the threats that stay up are said") {
    CHECK_THAT(say("hint on\n4"), has("4 is a win in 20"));
    CHECK_THAT(say("hint off\nthreats on\n33431"), has("You can make four now, in column 2."));
}

TEST_CASE_METHOD(Listening, "in words, nothing in the game is drawn") {
    for (const char* line : {"board",
                             "43343",
                             "describe",
                             "threats",
                             "hint",
                             "plan",
                             "plan step",
                             "next",
                             "plan beat",
                             "stop",
                             "why",
                             "12",
                             "review",
                             "step 8",
                             "retry 3",
                             "4",
                             "stats",
                             "puzzle fork",
                             "hint",
                             "answer",
                             "learn 4",
                             "next",
                             "answer",
                             "menu",
                             "rules",
                             "puzzles",
                             "opponent excel\n4\nwhy",
                             "opponent level-4\n4\nwhy",
                             "opponent perfect\nload 443534443312\nundo\nwhy"}) {
        INFO(line);
        const std::string said = say(line);
        CHECK(said.size() > 10);
        CHECK_FALSE(has_drawing(said));
    }
}

TEST_CASE_METHOD(Sandbox, "show --style words says the grid") {
    const Run shown = run("fourinarow show 4453 --style words");
    CHECK_THAT(shown.out, has("Column 4, from the bottom: yours, Alden's.") && has("Your turn."));
    CHECK_FALSE(has_drawing(shown.out));
}

TEST_CASE_METHOD(Sandbox, "review --style words tells of the mistakes, with no chart") {
    REQUIRE(has_drawing(run("fourinarow review 14142474").out));
    const Run review = run("fourinarow review 14142474 --style words");
    CHECK_THAT(review.out, has("at move 7"));
    CHECK_FALSE(has_drawing(review.out));
}

TEST_CASE_METHOD(Sandbox, "at a terminal, the words style plays in line mode") {
    Pty terminal(*this, "exec fourinarow --style words --color never");
    REQUIRE(terminal.shows("\n>"));
    terminal.type("4\n\x04");
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.output(), has("column 4, row 1") && !has("\x1b"));
    CHECK_FALSE(has_drawing(terminal.output()));
}

TEST_CASE_METHOD(Sandbox, "a change of style takes the game off the screen, and back on to it") {
    Pty terminal(*this, "exec fourinarow play 44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("style words\r");
    REQUIRE(terminal.shows("Column 4, from the bottom: yours, Alden's."));
    CHECK(terminal.is_restored());
    terminal.type("3\nstyle ascii\n");
    REQUIRE(terminal.shows("[Menu"));
    terminal.type("moves\r");
    CHECK(terminal.shows("4435"));
}

TEST_CASE_METHOD(Sandbox, "by ear, why says which grid it describes, and has no table") {
    CHECK_THAT(
        run("fourinarow play --style words", "43\nwhy\n").out,
        has("This is the grid before his drop.") && has("Column 5, his choice: ") && !has("> 5"));
}

}  // namespace
}  // namespace fourinarow::test
