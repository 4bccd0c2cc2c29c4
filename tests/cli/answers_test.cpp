#include <fmt/format.h>

#include "os/child.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "a bad position on the command line leaves standard output empty") {
    CHECK(run("fourinarow move 4444444") ==
          Run{"", "move 7: column 4 is full\n  4444444\n        ^\n", 1});
    CHECK(run("fourinarow validate 48 --quiet") == Run{"", "", 1});
    const auto [command, message] =
        GENERATE(table<std::string, std::string>({{"move 1122334", "the game is over"},
                                                  {"solve 1122334", "the game is over"},
                                                  {"move 44 --first you", "--replies"},
                                                  {"move examples/regression.txt", "--file"},
                                                  {"move '1. 2. 3.'", "turn 1 has 0 moves"},
                                                  {"move '1   2   3   4   5   6   7'", "--grid"},
                                                  {"move 44 8", "move 3: there is no column 8"},
                                                  {"move 3333333 --zero-based", "column 3 is full"},
                                                  {"replay 43343121", "your disc 8"},
                                                  {"review '7/7/7/7/7/3r3 y'", "no history"}}));
    const Run result = run("fourinarow " + command);
    CHECK(result.out.empty());
    CHECK(result.status == 1);
    CHECK_THAT(result.err, has(message));
}

TEST_CASE_METHOD(Sandbox, "a batch goes on past bad lines and stays aligned") {
    CHECK(run("fourinarow move", "4453\n# note\n4444444\n\n7473") ==
          Run{"6\n-\n5\n", "line 3, move 7: column 4 is full\n", 1});
    CHECK(run("fourinarow validate", "4444444\n4\n").out ==
          "invalid: line 1, move 7: column 4 is full\nok\n");
    CHECK(run("echo | fourinarow move") == prints("4\n"));
    CHECK(run("fourinarow result", "moves,first\n1122334,alden\n1122334,\n") ==
          prints("alden\nyou\n"));
}

TEST_CASE_METHOD(Sandbox, "the fast path for plain lines answers as the general one does") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    std::string plain;
    std::string padded;
    Random random(10);
    for (int line = 0; line < 12'000; ++line) {
        const std::string game(random_game(random, random.below(50)).digits());
        const std::string text = (game.empty() ? "start" : game) + (line % 9 == 0 ? "4" : "");
        plain += text + ending;
        padded.append(text).append(" ").append(ending);
    }
    write("plain", plain);
    write("padded", padded);
    CHECK(run("fourinarow move < plain") == run("fourinarow move < padded"));
}

TEST_CASE_METHOD(Sandbox, "pictures go from show back into any command") {
    CHECK(
        run("fourinarow show --first alden --color always --style unicode | fourinarow move --grid",
            "7473\nstart\n") == prints("5\n4\n"));
    CHECK_THAT(run("fourinarow show 44 | fourinarow move --grid").err, has("--replies"));
    const std::string level = repeated(".......\n", 5) + "..XO...\n";
    CHECK_THAT(run("fourinarow move --grid --json", level).out, has(R"("kind":"ambiguous")"));
    CHECK(run("fourinarow move --grid --replies", level) == run("fourinarow move 34 --replies"));
    CHECK(run("fourinarow result --grid", level) == prints("ongoing\n"));
}

TEST_CASE_METHOD(Sandbox, "a guess at who opened is not passed on as a fact") {
    write("level", repeated(".......\n", 5) + "..XO...\n");
    const std::string guessed = "fourinarow result --grid --json < level";
    CHECK(run(guessed) == prints(R"({"moves":"34","unknown":"first","result":"ongoing"})"
                                 "\n"));
    CHECK_THAT(run(guessed + " | fourinarow solve").err, has("ambiguous") && has("--first"));
    CHECK(run(guessed + " | fourinarow show --first alden") ==
          run("fourinarow show --grid --first alden < level"));
}

TEST_CASE_METHOD(Sandbox, "a made-up order of moves is not reviewed after a pipe either") {
    CHECK_THAT(run("fourinarow validate '7/7/7/7/3y3/2yrr2 r' --json | fourinarow review").err,
               has("no history"));
}

TEST_CASE_METHOD(Sandbox, "it answers as a coprocess, and explains a blank first line") {
    const Instant deadline = Clock::now() + std::chrono::seconds(30);
    const std::string program = GENERATE("move", "solve --threads 2");
    const Child child(command("exec fourinarow " + program + " 2>&1"));
    REQUIRE(child.send("\n", deadline));
    CHECK_THAT(child.receive(deadline).value(), has("${game:-start}"));
    REQUIRE(child.send("554665544224426231\r", deadline));
    CHECK(child.receive(deadline) == run("fourinarow " + program + " 554665544224426231").out);
}

TEST_CASE_METHOD(Sandbox, "wrong usage says what to do, with status 2") {
    const auto [command, message] = GENERATE(table<std::string, std::string>(
        {{"mvoe", "Did you mean 'move'?"},
         {"4453", "'fourinarow move 4453'"},
         {"move 44 53", "standard input"},
         {"match alden wary --timeout 1s", "give a number of seconds"},
         {"move --jsno", "Did you mean '--json'?"},
         {"move --opponent warry", "Did you mean 'wary'? Use alden, wary"},
         {"move --seed -1 4", "whole number"},
         {"move --first= 44", "needs a value"},
         {"move --file", "needs a value"},
         {"move --file missing", "cannot read missing: No such file"},
         {"move --file .", "Is a directory"},
         {"move --fields score", "moves"},
         {"move 4 >/dev/full", "cannot write standard output"},
         {"play <&- >/dev/null", "cannot read standard input"},
         {"play >&-", "cannot write standard output"},
         {"trap start --opponent excel", "--seed"},
         {"positions --ply 13", "0 to 12"},
         {"move 4 --explain --replies", "excludes"},
         {"match alden wary --timeout 1s", "--timeout"},
         {"match alden", "is missing an argument: it takes A B."},
         {"completions csh", "bash, zsh or fish"}}));
    const Run result = run("fourinarow " + command);
    CHECK(result.status == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, has(message));
}

TEST_CASE_METHOD(Sandbox, "a closed pipe ends it quietly") {
    const Run result =
        run("set -o pipefail; fourinarow positions --random 9000000 | fourinarow move | head -1");
    CHECK(result.err.empty());
    CHECK(result.status == 0);
}

TEST_CASE_METHOD(Sandbox, "seeded output is the same however a batch is split") {
    REQUIRE(run("fourinarow positions --random 400 --seed 1 > all").status == 0);
    const std::string move = "fourinarow move --opponent excel --seed 7";
    const Run whole = run(move + " < all");
    REQUIRE(lines_of(whole.out).size() == 400);
    CHECK(whole == run("head -150 all | " + move + "; tail -250 all | " + move));
}

TEST_CASE_METHOD(Sandbox, "random positions are legal and unfinished") {
    CHECK(run("fourinarow positions --random 400 --seed 1 --zero-based | fourinarow result "
              "--zero-based") == prints(repeated("ongoing\n", 400)));
}

TEST_CASE_METHOD(Sandbox, "threads keep a solved batch in order", "[threads]") {
    REQUIRE(run("fourinarow positions --random 600 --seed 2 | awk 'length > 22 || NR % 99 == 0 { "
                "print $0 (length > 22 ? \"\" : 8) }' > all")
                .status == 0);
    const Run single = run("fourinarow solve --all < all");
    CHECK(single.status == 1);
    CHECK(run("fourinarow solve --all --threads 3 --hash 8 < all") == single);
}

TEST_CASE_METHOD(Sandbox, "no trap is status 1") {
    CHECK(run("fourinarow trap 112233 --first alden") == Run{"none\n", "", 1});
    CHECK(run("fourinarow trap 44335 --first alden --opponent perfect") == Run{"none\n", "", 1});
    const Run limited = run("fourinarow trap start --limit 10");
    CHECK(limited.out == "unknown\n");
    CHECK_THAT(limited.err, has("--limit"));
}

TEST_CASE_METHOD(Sandbox, "huge input is refused in little memory", "[unsanitized]") {
    const std::string capped = " | (ulimit -v 262144; fourinarow move)";
    CHECK(run("{ head -c 200000000 /dev/zero | tr '\\0' 4; echo; echo 7473; }" + capped).out ==
          "-\n5\n");
    for (const std::string start : {"", "{\"moves\":", "[{\"moves\":"}) {
        const Run deep = run("cat" + capped, start + repeated("[", 1'000'000));
        CHECK(deep.status == 1);
        CHECK_THAT(deep.err, has(start.empty() ? "too long" : "nested over 64 deep"));
    }
    const Run starved = run("ulimit -v 262144; fourinarow solve 4453 --no-book --hash 4096");
    CHECK(starved.status == 2);
    CHECK_THAT(starved.err, has("--hash"));
}

TEST_CASE_METHOD(Sandbox, "an explanation gives the reason that decided") {
    const auto explained = [&](const std::string& words) {
        return run("fourinarow move --explain " + words + " | tr '\\n' ' '").out;
    };
    CHECK_THAT(explained("423 --opponent wary"), has("denies you a threat"));
    CHECK_THAT(explained("4"), has("it is the most central of them"));
    CHECK_THAT(explained("12171 --opponent level-1 --seed 6"),
               has("He overlooks your three in a1 a2 a3 a4."));
}

TEST_CASE_METHOD(Sandbox, "a line that games prints is read as an argument as it is from a pipe") {
    run("fourinarow play", "4334312\n");
    const std::string games = GENERATE("fourinarow games", "fourinarow games --json");
    const Run piped = run(games + " | fourinarow review");
    CHECK_THAT(piped.out, has("You won"));
    CHECK(run("fourinarow review \"$(" + games + ")\"") == piped);
}

TEST_CASE_METHOD(Sandbox, "an argument with fields is still one position") {
    CHECK(run("fourinarow result '112233 first=alden # why' 4") == prints("alden\n"));
    CHECK_THAT(run("fourinarow result $'44 first=you\\n45'").err, has("more than one position"));
}

}  // namespace
}  // namespace fourinarow::test
