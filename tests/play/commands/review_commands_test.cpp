#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Studying : Sandbox {
    const std::string lost = "1127\n";

    [[nodiscard]] std::string after(const std::string& lines,
                                    const std::string& options = "") const {
        return lines_of(run("fourinarow play --json --seed 1 " + options, lines).out).back();
    }
};

TEST_CASE_METHOD(Studying, "a review leads with the move that lost, and leaves the game") {
    CHECK_THAT(after(lost + "review\n"), has(R"("moves":"14142474")") &&
                                             has(R"("mistake":"missed-block")") &&
                                             has(R"("text":"You lost this game at move 7)"));
}

TEST_CASE_METHOD(Studying, "step shows the key move, or any move, and stop goes back") {
    CHECK_THAT(after(lost + "step\n"), has(R"("moves":"1414247",)") && has("missed-block"));
    CHECK_THAT(after(lost + "step 2\nredo\n"), has(R"("moves":"141",)"));
    CHECK_THAT(after(lost + "step 9\n"), has("from 1 to 8") && has(R"("moves":"14142474")"));
    CHECK_THAT(after(lost + "step\nstop\n"), has(R"("moves":"14142474")") && !has("practice"));
}

TEST_CASE_METHOD(Studying, "a mistake can be tried again, as practice") {
    CHECK_THAT(after(lost + "retry\n4\n"), has(R"("holds":true)") && has(R"("practice":true)"));
    CHECK_THAT(after(lost + "retry\n4\nretry\n3\n"), has(R"("holds":false)"));
    CHECK_THAT(after(lost + "step 7\n4\n"), has(R"("moves":"14142444")") && has(R"("holds":true)"));
    CHECK_THAT(after(lost + "retry 2\n"), has("move 2 was his"));
    CHECK(run("fourinarow count") == prints("You 0  Alden 4  Draws 0\n"));
}

TEST_CASE_METHOD(Studying, "the game that was set aside is the one that is saved") {
    CHECK_THAT(after("4\nretry 1\n1\npuzzle 2\nanswer\n", "--continue"), has(R"("state":"shown")"));
    CHECK_THAT(after("", "--continue"), has(R"("moves":"44")"));
}

TEST_CASE_METHOD(Studying, "hint on keeps the scores up, for two people too") {
    CHECK_THAT(after("hint on\n4\n"), has(R"("scores":[-3,-3,-2,1,-2,-3,-3])"));
    CHECK_THAT(after("hint on\n4\n", "--opponent human"),
               has(R"("scores":[-4,-2,-2,-1,-2,-2,-4])"));
    CHECK_THAT(after("hint on\nhint off\n4\n"), !has("scores"));
}

TEST_CASE_METHOD(Studying, "a win that nobody can stop is not called a trap") {
    CHECK_THAT(after("hint\n", "4455"), has("Play 3") && !has("not perfect"));
    CHECK_THAT(after("hint\n", "62472354311744"), has("Play 6") && !has("not perfect"));
}

TEST_CASE_METHOD(Studying, "your own missed save is set as a puzzle, once") {
    CHECK_THAT(after(lost + "puzzle mine\n"),
               has(R"("moves":"141424")") && has(R"("win_in":null)"));
    CHECK_THAT(after("puzzle mine\n3\n"), has(R"("state":"failed")") && has(R"("reply":4)"));
    CHECK_THAT(after("puzzle mine\n3\nretry\n"), has(R"("state":"open")"));
    CHECK_THAT(after("puzzle mine\nskip\n"), has("no missed short win"));
    CHECK_THAT(after("puzzle mine\n4\n"), has(R"("state":"solved")"));
    CHECK(run("fourinarow count --all | grep -vc 'You 0  .* 0  Draws 0'") == prints("1\n"));
}

TEST_CASE_METHOD(Studying, "after three wins in a row the next opponent is suggested") {
    CHECK_THAT(after("4334312\nnew\n4334312\n"), !has("suggestion"));
    CHECK_THAT(after("4334312\n"), has(R"("suggestion":"level-5")"));
}

TEST_CASE_METHOD(Sandbox, "puzzles grow harder as you succeed, and easier as you give up") {
    Sitting pupil(stored_in(*this));
    for (const char* goal : {"win in 1", "win in 1", "win in 2"}) {
        pupil.say("puzzle");
        CHECK_THAT(pupil.title(), has(goal));
        CHECK_THAT(pupil.solve_puzzle(), has("Solved!"));
    }
    CHECK(read(".fourinarow.d/puzzles") == "fourinarow puzzles 1\npoints=3\n");
    pupil.say("skip\nanswer\nretry\nanswer\npuzzle 3");
    pupil.solve_puzzle();
    CHECK(read(".fourinarow.d/puzzles") == "fourinarow puzzles 1\npoints=2\n");
    CHECK_FALSE(std::filesystem::exists(path(".fourinarow")));
}

TEST_CASE_METHOD(Studying, "puzzles go on past a file of progress that cannot be read") {
    const std::string text = GENERATE("fourinarow puzzles 2\n", "fourinarow puzzles 1\npoints=x\n");
    write(".fourinarow.d/puzzles", text);
    const Run game = run("fourinarow play", "puzzle\nanswer\n");
    CHECK(game.status == 0);
    CHECK_THAT(game.err, has("not saved"));
    CHECK(read(".fourinarow.d/puzzles") == text);
}

TEST_CASE_METHOD(Studying, "a refusal in the puzzles suggests only what would work") {
    const Run asked = run("fourinarow play", "puzzle 8\npuzzle 1\nanswer\nhint\n");
    CHECK_THAT(asked.err, !has("Did you mean") && has("is over; try next, retry or stop"));
}

TEST_CASE_METHOD(Studying, "a puzzle's own discs were nobody's choice") {
    CHECK_THAT(after("puzzle 1\nwhy\n"), has("no choice yet"));
}

}  // namespace
}  // namespace fourinarow::test
