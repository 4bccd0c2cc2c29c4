#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Player : Sandbox {
    /// The last object that `play --json` prints for these lines.
    std::string after(const std::string& lines, const std::string& options = "") const {
        return lines_of(run("fourinarow play --json " + options, lines).out).back();
    }
    std::string count() const { return run("fourinarow count").out; }
};

TEST_CASE_METHOD(Player, "a piped game beats him and is counted") {
    const Run game = run("printf '4334312\\n' | fourinarow play");
    CHECK_THAT(game.out, has("You win!") && !has("\x1b") && !has("> "));
    CHECK(game.status == 0);
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Player, "JSON gives an object at the start and one per drop or command") {
    CHECK(run("fourinarow play --json --first alden", "# note\n\n43\nundo\n").out ==
          R"({"moves":"4","first":"alden","result":"ongoing","reply":4}
{"moves":"444","first":"alden","result":"ongoing","reply":4}
{"moves":"44434","first":"alden","result":"ongoing","reply":4}
{"moves":"444","first":"alden","result":"ongoing"}
)");
}

TEST_CASE_METHOD(Player, "a rejected request changes nothing, and ends its line") {
    const Run game =
        run("fourinarow play 444444 --json", "41\nnwe\n9\nu\nfirst\n" + std::string(70000, '1'));
    CHECK(game.status == 1);
    const std::vector<std::string> objects = lines_of(game.out);
    REQUIRE(objects.size() == 7);
    for (std::size_t i = 1; i < objects.size(); ++i) {
        CHECK_THAT(objects[i], has(R"({"moves":"444444",)") && has(R"("error":)"));
    }
    CHECK_THAT(game.err, has("line 1, move 7: column 4 is full") && has("Did you mean 'new'?"));
}

TEST_CASE_METHOD(Player, "the commands do what they say") {
    CHECK_THAT(after("43\nundo\nundo\nredo\n"), has(R"("moves":"44",)"));
    CHECK_THAT(after("43\nundo\n1\nredo\n"), has("nothing to redo"));
    CHECK_THAT(after("4\nfirst alden\n4\nnew\n"), has(R"("moves":"4","first":"alden")"));
    CHECK_THAT(after("4\nfirst you\n"), has(R"("moves":"44",)"));
    CHECK_THAT(after("4\nload d d f\n"), has(R"("moves":"4463",)"));
    CHECK_THAT(after("opponent wary\n46\n"), has(R"("moves":"4465",)"));
    CHECK_THAT(after("opponent human\n445\nundo\n"), has(R"("moves":"44",)"));
    CHECK_THAT(after("43\nwhy\n"), has("Alden takes 5") && has("gives-fork"));
    CHECK_THAT(after("why\n", "45623546544 --opponent excel --seed 1"),
               has("sums +3") && has("f3 is forbidden"));
    CHECK_THAT(after("hint\n", "443534443312"),
               has("column 2: a win in 1 (W1)") && has("drop 2 to win."));
    write("script", "d d\n3\nmoves\n");
    CHECK_THAT(after("", "--file - < script"), has(R"("moves":"4435",)"));
    CHECK_THAT(after("4\nquit\n4\n"), has(R"("moves":"44",)"));
    CHECK_THAT(after("\n3\n", "--grid --first you"), has("bad-grid"));
    CHECK_THAT(after(repeated(".......\n", 4) + "...O...\n...X...\n\n3\n", "--grid"),
               has(R"("moves":"4435",)"));
}

TEST_CASE_METHOD(Player, "a game counts once, and only if it was really played") {
    run("fourinarow play", "4334312\nundo\n2\nundo\nredo\n");
    run("fourinarow play", "433431\nnew\n");
    run("fourinarow play --no-count", "4334312\n");
    run("fourinarow play --opponent human", "1122334\n");
    run("fourinarow play 4435344433122", "undo\n2\n");
    CHECK_THAT(run("fourinarow play 112233", "4\n").out, has("practice") && has("You win!"));
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
    run("fourinarow play", "1717171\n");
    run("(fourinarow show 443534443312; echo; echo 2) | fourinarow play --grid");
    CHECK(count() == "You 2  Alden 1  Draws 0\n");
}

TEST_CASE_METHOD(Player, "the command printed on leaving resumes the game") {
    const std::string options =
        GENERATE("", "--first alden --zero-based", "--opponent excel --count-file 'my count'");
    const Run left = run("fourinarow play " + options, "43\nmoves\n");
    const std::vector<std::string> lines = lines_of(left.out);
    const Run resumed = run(lines.back(), "moves\n");
    CHECK_THAT(resumed.out, has('\n' + lines[lines.size() - 3] + '\n') && !has("practice"));
    CHECK(lines_of(resumed.out).back() == lines.back());
}

TEST_CASE_METHOD(Player, "a game that was counted does not count again when resumed") {
    run(lines_of(run("fourinarow play", "4334312\nundo\n").out).back(), "2\n");
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

}  // namespace
}  // namespace fourinarow::test
