#include "os/files.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Counted : Sandbox {
    const std::string win = "fourinarow play <<< 4334312";
    const std::string three_wins = "fourinarow count 1\nalden wins=3 losses=5 draws=1\n";
};

TEST_CASE_METHOD(Counted, "the count is printed, listed and reset for each opponent") {
    CHECK(run("fourinarow count") == prints("You 0  Alden 0  Draws 0\n"));
    CHECK_FALSE(std::filesystem::exists(path(".fourinarow")));
    write(".fourinarow",
          three_wins + "wary wins=1 losses=0 draws=0\nzed wins=9 losses=9 draws=9\n");
    CHECK(run("fourinarow count --json") ==
          prints(R"({"opponent":"alden","wins":3,"losses":5,"draws":1})"
                 "\n"));
    CHECK(run("fourinarow count --reset") == prints("You 0  Alden 0  Draws 0\n"));
    CHECK_THAT(run("fourinarow count --all").out, has("You 1  Wary 0  Draws 0\nYou 0  Excel 0"));
    run("fourinarow count --reset --all");
    CHECK_THAT(read(".fourinarow"), has("wary wins=0") && has("zed wins=9"));
}

TEST_CASE_METHOD(Counted, "the option comes before the variable, and that before home") {
    run("export FOURINAROW_COUNT_FILE=b; " + win + "; " + win + " --count-file a");
    CHECK_THAT(read("a"), has("wins=1"));
    CHECK(read("b") == read("a"));
    CHECK_FALSE(std::filesystem::exists(path(".fourinarow")));
}

TEST_CASE_METHOD(Counted, "200 games that end at once all count", "[unsanitized]") {
    const Run crowd =
        run("exec 9>gate; flock 9; for i in {1..200}; do { echo 433431; flock -s gate echo 2; } | "
            "fourinarow play >/dev/null & "
            "done; flock -u 9; wait");
    CHECK(crowd == prints(""));
    CHECK(run("fourinarow count") == prints("You 200  Alden 0  Draws 0\n"));
}

TEST_CASE_METHOD(Counted, "a game replaces the count whole, and never writes into it") {
    write(".fourinarow", three_wins);
    run("ln .fourinarow old; " + win);
    CHECK_THAT(read(".fourinarow"), has("wins=4"));
    CHECK(read("old") == three_wins);
}

TEST_CASE_METHOD(Counted, "what a killed writer left behind is in nobody's way") {
    write(".fourinarow.lock", "");
    write(".fourinarow-1-1.tmp", "fourinarow cou");
    CHECK(run(win).err.empty());
    CHECK_THAT(read(".fourinarow"), has("wins=1"));
}

TEST_CASE_METHOD(Counted, "a failed write leaves the old count, and the game goes on") {
    write(".fourinarow", three_wins);
    const Run game = run("set -o pipefail; (ulimit -f 0; " + win + ") 2>&1 | cat");
    CHECK_THAT(game.out, has("You win!") && has("not counted"));
    CHECK(game.status == 0);
    CHECK(read(".fourinarow") == three_wins);
    CHECK(run("find . -type f -path '*fourinarow*'") == prints("./.fourinarow\n"));
}

TEST_CASE_METHOD(Counted, "a link stays a link and permissions stay") {
    run("mkdir kept; ln -s kept/count .fourinarow; " + win + "; chmod 640 kept/count; " + win);
    CHECK(run("readlink .fourinarow; stat -c %a kept/count") == prints("kept/count\n640\n"));
    CHECK_THAT(read("kept/count"), has("wins=2"));
}

TEST_CASE_METHOD(Counted, "with nowhere to count, it warns and plays on") {
    const std::string setting =
        GENERATE("unset HOME", "HOME=missing", "mkdir .fourinarow", "mkfifo .fourinarow");
    const Run game = run(setting + "; " + win);
    CHECK(game.status == 0);
    CHECK_THAT(game.out, has("You win!"));
    CHECK_THAT(game.err, has("not counted"));
    CHECK_FALSE(std::filesystem::is_regular_file(path(".fourinarow")));
}

TEST_CASE_METHOD(Counted, "a lock that is never let go is a warning", "[slow]") {
    const FileLock held(path(".fourinarow"), std::chrono::seconds(1));
    const Run game = run(win);
    CHECK(game.status == 0);
    CHECK_THAT(game.err, has("5 seconds"));
}

TEST_CASE_METHOD(Counted, "a damaged file is never overwritten, only set aside") {
    const std::string damaged = three_wins + "wary wins=x\n";
    write(".fourinarow", damaged);
    write(".fourinarow.damaged", "older");
    CHECK_THAT(run(win).err, has("line 3"));
    CHECK(run("fourinarow count").status == 2);
    CHECK(run("fourinarow count --reset").status == 2);
    CHECK(read(".fourinarow") == damaged);
    CHECK_THAT(run("fourinarow count --reset --all").err, has(".fourinarow.damaged-2"));
    CHECK(read(".fourinarow.damaged-2") == damaged);
    CHECK(read(".fourinarow.damaged") == "older");
    CHECK(run("fourinarow count").status == 0);
}

TEST_CASE_METHOD(Counted, "the advice for a damaged file mends that file and no other") {
    write(".fourinarow", three_wins);
    write("my count", three_wins + "x\n");
    const std::string advice = run("fourinarow count --count-file 'my count'").err;
    CHECK(run(advice.substr(advice.rfind("fourinarow count"))).status == 0);
    CHECK(read(".fourinarow") == three_wins);
    CHECK(read("my count") == "fourinarow count 1\n");
}

TEST_CASE_METHOD(Counted, "a newer file, or someone else's, is left alone") {
    const std::string text = GENERATE("fourinarow count 2\n", "my diary\n");
    write(".fourinarow", text);
    CHECK(run(win).status == 0);
    CHECK(run("fourinarow count --reset --all").status == 2);
    CHECK(read(".fourinarow") == text);
}

}  // namespace
}  // namespace fourinarow::test
