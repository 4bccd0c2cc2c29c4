#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

struct Piped : Sandbox {
    /// The last object that `play --json` prints for these lines.
    std::string after(const std::string& lines, const std::string& options = "") const {
        return lines_of(run("fourinarow play --json " + options, lines).out).back();
    }
    /// The moves in that object.
    std::string moves_after(const std::string& lines, const std::string& options = "") const {
        return std::string(split(after(lines, options), "\"").at(3));
    }

    std::string count() const { return run("fourinarow count").out; }
};

TEST_CASE_METHOD(Piped, "a piped game beats him and is counted") {
    const Run game = run("printf '4334312\\n' | fourinarow play");
    CHECK_THAT(game.out, has("You win!") && !has("\x1b") && !has("> "));
    CHECK(game.status == 0);
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "JSON gives an object at the start and one per drop or command") {
    CHECK(
        run("fourinarow play --json --first alden | sed 's/,.grid[^]]*]//'", "43\nundo\n").out ==
        R"({"moves":"4","first":"alden","opponent":"alden","result":"ongoing","reply":4,"last":true}
{"moves":"444","first":"alden","opponent":"alden","result":"ongoing","reply":4,"last":false}
{"moves":"44434","first":"alden","opponent":"alden","result":"ongoing","reply":4,"last":true}
{"moves":"444","first":"alden","opponent":"alden","result":"ongoing","last":true}
)");
}

TEST_CASE_METHOD(Piped, "JSON answers a line that asks for nothing, so that nobody waits") {
    const std::string line = GENERATE("", "  ", "# a note", "#note", "\r");
    const Run game = run("fourinarow play --json", line + '\n');
    const std::vector<std::string> objects = lines_of(game.out);
    CHECK(game.status == 0);
    REQUIRE(objects.size() == 2);
    CHECK(objects[1] == objects[0]);
}

TEST_CASE_METHOD(Piped, "JSON has the grid from the top, and names a second person") {
    CHECK_THAT(after("443\n", "--opponent human"),
               has(R"("opponent":"human")") && has(R"(".......","...O...","..XX..."])"));
}

TEST_CASE_METHOD(Piped, "a rejected request is explained, and changes nothing") {
    const auto [line, message] =
        GENERATE(table<std::string, std::string>({{"4", "line 1, move 7: column 4 is full"},
                                                  {"9", "no column 9"},
                                                  {"nwe", "Did you mean 'new'?"},
                                                  {"u", "unknown command"},
                                                  {"first", "needs more"},
                                                  {std::string(70000, '1'), "too long"}}));
    const Run game = run("fourinarow play 444444 --json", line);
    CHECK(game.status == 1);
    CHECK_THAT(game.err, has(message));
    CHECK_THAT(lines_of(game.out).at(1), has(R"({"moves":"444444",)") && has(R"("error":)"));
}

TEST_CASE_METHOD(Piped, "the drops after a rejected one on its line are left out") {
    CHECK(moves_after("41\n", "444444") == "444444");
}

TEST_CASE_METHOD(Piped, "undo takes back your turn and his answer") {
    CHECK(moves_after("43\nundo\n") == "44");
}

TEST_CASE_METHOD(Piped, "redo brings back one turn") {
    CHECK(moves_after("43\nundo\nundo\nredo\n") == "44");
}

TEST_CASE_METHOD(Piped, "a new drop leaves nothing to redo") {
    CHECK_THAT(after("43\nundo\n1\nredo\n"), has("nothing to redo"));
}

TEST_CASE_METHOD(Piped, "a new game keeps First") {
    CHECK_THAT(after("first alden\n4\nnew\n"), has(R"("moves":"4","first":"alden")"));
}

TEST_CASE_METHOD(Piped, "setting First as it is keeps the game") {
    CHECK(moves_after("4\nfirst you\n") == "44");
}

TEST_CASE_METHOD(Piped, "load replaces the game, and he answers if it is his turn") {
    CHECK(moves_after("4\nload d d f\n") == "4463");
}

TEST_CASE_METHOD(Piped, "another opponent gives his own answers") {
    CHECK(moves_after("opponent wary\n46\n") == "4465");
}

TEST_CASE_METHOD(Piped, "with two people, undo takes back one disc") {
    CHECK(moves_after("opponent human\n445\nundo\n") == "44");
}

TEST_CASE_METHOD(Piped, "why explains his last choice") {
    CHECK_THAT(after("43\nwhy\n"), has("Alden takes 5") && has("he refuses it, because"));
}

TEST_CASE_METHOD(Piped, "why shows Excel's sums") {
    CHECK_THAT(after("why\n", "45623546544 --opponent excel --seed 1"),
               has("sums +3") && has("f3 is forbidden"));
}

TEST_CASE_METHOD(Piped, "in a lost position, a hint says so and names the trap") {
    CHECK_THAT(after("hint\n", "443534"), has("lost") && has("4 3 1 2"));
}

TEST_CASE_METHOD(Piped, "text in JSON has no colour codes") {
    CHECK_THAT(after("4\nwhy\n", "--color always"), has("| . |") && !has("u001b"));
}

TEST_CASE_METHOD(Piped, "commands may follow the position on standard input") {
    write("script", "d d\n3\nmoves\n");
    CHECK(moves_after("", "--file - < script") == "4435");
}

TEST_CASE_METHOD(Piped, "commands may follow a picture") {
    CHECK(moves_after(repeated(".......\n", 4) + "...O...\n...X...\n\n3\n", "--grid") == "4435");
}

TEST_CASE_METHOD(Piped, "a game cannot start from what is no picture") {
    CHECK_THAT(after("\n3\n", "--grid --first you"), has("bad-grid"));
}

TEST_CASE_METHOD(Piped, "nothing is played after quit") {
    CHECK(moves_after("4\nquit\n4\n") == "44");
}

TEST_CASE_METHOD(Piped, "a game that is undone and won again counts once") {
    run("fourinarow play", "4334312\nundo\n2\nundo\nredo\n");
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a lost game counts for him") {
    run("fourinarow play", "1717171\n");
    CHECK(count() == "You 0  Alden 1  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a game that is given up does not count") {
    CHECK(run("fourinarow play", "433431\nnew\n").status == 0);
    CHECK(count() == "You 0  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a win does not count with --no-count") {
    CHECK_THAT(run("fourinarow play --no-count", "4334312\n").out, has("You win!"));
    CHECK(count() == "You 0  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a win between two people does not count") {
    CHECK_THAT(run("fourinarow play --opponent human", "1122334\n").out, has("Gold wins"));
    CHECK(count() == "You 0  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a game that came finished is practice") {
    CHECK_THAT(after("undo\n2\n", "4435344433122"), has(R"("result":"you")") && has("practice"));
    CHECK(count() == "You 0  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a game with discs that he would not have dropped is practice") {
    CHECK_THAT(run("fourinarow play 112233", "4\n").out, has("practice") && has("You win!"));
    CHECK(count() == "You 0  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "a game from a picture that he could have played counts") {
    run("(fourinarow show 443534443312; echo; echo 2) | fourinarow play --grid");
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Piped, "the command printed on leaving resumes the game") {
    const std::string options =
        GENERATE("", "--first alden --zero-based", "--opponent excel --count-file 'my count'");
    const Run left = run("fourinarow play " + options, "43\nmoves\n");
    const std::vector<std::string> lines = lines_of(left.out);
    const Run resumed = run(lines.back(), "moves\n");
    CHECK_THAT(resumed.out, has('\n' + lines[lines.size() - 3] + '\n') && !has("practice"));
    CHECK(lines_of(resumed.out).back() == lines.back());
}

TEST_CASE_METHOD(Piped, "a game that was counted does not count again when resumed") {
    run(lines_of(run("fourinarow play", "4334312\nundo\n").out).back(), "2\n");
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Sandbox, "a listener is told where a disc landed, and can have the grid said") {
    CHECK_THAT(run("fourinarow play", "4\ndescribe\n").out,
               has("You played 4. It landed in row 1. Alden played 4. It landed in row 2.") &&
                   has("Column 4, from the bottom: yours, Alden's.\n"));
}

TEST_CASE_METHOD(Sandbox, "two people choose who opens by colour") {
    CHECK_THAT(run("fourinarow play --opponent human", "first red\n4\nfirst gold\n5\n").out,
               has("Red played 4.") && has("Gold played 5."));
}

TEST_CASE_METHOD(Sandbox, "in a pipe, undo does not go back past a new game") {
    CHECK_THAT(run("fourinarow play", "4\nnew\nundo\n").err, has("nothing to undo"));
}

TEST_CASE_METHOD(Sandbox, "a command of the game that is given to the shell is sent to the game") {
    const Run learn = run("fourinarow learn");
    CHECK(learn.status == 2);
    CHECK_THAT(learn.err, has("start the game, and type it there"));
}

TEST_CASE_METHOD(Sandbox, "the rules name the colour that your discs have") {
    CHECK_THAT(run("fourinarow play --opponent excel", "rules\n").out, has("blue (X)"));
}

}  // namespace
}  // namespace fourinarow::test
