#include "os/files.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Interrupting : Sandbox {
    const std::string game = "4435344433122 first=you opponent=alden seed=1 id=7";
    const std::string kept = "fourinarow games 1\n" + game + " date=2026-01-31T18:05:00Z\n";

    /// What a run leaves as soon as it has won that game, after three earlier wins.
    void leave_pending() const {
        write(".fourinarow", "fourinarow count 1\nalden wins=3 losses=0 draws=0\n");
        write(".fourinarow.pending", "fourinarow pending 1\n" + game + " counted_before=3\n");
    }

    /// The count file and the number of kept games, once `play` has been run.
    [[nodiscard]] Run state_after_next_run() const {
        return run("fourinarow play > /dev/null; tail -n 1 .fourinarow; fourinarow games | wc -l");
    }
};

TEST_CASE_METHOD(Interrupting, "a game that waits for the count when it is killed is counted") {
    {
        const FileLock count_is_busy(path(".fourinarow"), std::chrono::seconds(0));
        run("fourinarow play <<< 4334312 & until [ -e .fourinarow.d/games ]; do :; done; "
            "kill -KILL $!; wait");
    }
    CHECK(run("fourinarow count") == prints("You 1  Alden 0  Draws 0\n"));
    CHECK(state_after_next_run() == prints("alden wins=1 losses=0 draws=0\n1\n"));
}

TEST_CASE_METHOD(Interrupting, "wherever a run stops, its game is kept once and counted once") {
    leave_pending();
    const int steps_done = GENERATE(0, 1, 2);
    if (steps_done >= 1) {
        write(".fourinarow.d/games", kept);
    }
    if (steps_done >= 2) {
        write(".fourinarow", "fourinarow count 1\nalden wins=4 losses=0 draws=0\n");
    }
    CHECK(run("fourinarow count") == prints("You 4  Alden 0  Draws 0\n"));
    CHECK(state_after_next_run() == prints("alden wins=4 losses=0 draws=0\n1\n"));
    CHECK_FALSE(std::filesystem::exists(path(".fourinarow.pending")));
}

TEST_CASE_METHOD(Interrupting, "finishing that game again adds nothing, and blames nobody") {
    leave_pending();
    write(".fourinarow.d/resume",
          "fourinarow resume 2\n443534443312 first=you opponent=alden seed=1 id=7 pace=0 "
          "style=ascii\n");
    CHECK_THAT(run("fourinarow play --continue", "2\n").out,
               has("You 4  Alden 0") && !has("window"));
    CHECK(state_after_next_run() == prints("alden wins=4 losses=0 draws=0\n1\n"));
}

TEST_CASE_METHOD(Interrupting,
                 "games that find the disk too full for the count are counted later") {
    // The limit of 1 KiB on the size of a file stops only the count, which has a long comment.
    write(".fourinarow", "fourinarow count 1\n# " + repeated("long ", 400) + '\n');
    const Run games =
        run("(ulimit -f 1; fourinarow play --json) | tail -n 1", "4334312\nnew\n4334312\n");
    CHECK_THAT(games.err, has("brought up to date later"));
    CHECK(state_after_next_run() == prints("alden wins=2 losses=0 draws=0\n2\n"));
}

TEST_CASE_METHOD(Interrupting,
                 "a reset takes in the pending games, so that they do not come back") {
    write(".fourinarow.pending", "fourinarow pending 1\n" + game + " counted_before=0\n");
    CHECK(run("fourinarow count --reset; fourinarow count") ==
          prints(repeated("You 0  Alden 0  Draws 0\n", 2)));
}

}  // namespace
}  // namespace fourinarow::test
