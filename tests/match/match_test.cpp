#include <csignal>
#include <set>

#include "match/openings.hpp"
#include "support/catch.hpp"
#include "support/pty.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Matches : Sandbox {
    /// Whether every process whose number is in the file `pids` has gone, or soon does.
    bool none_left() const {
        return !read("pids").empty() &&
               run("for i in {1..200}; do ps -o stat= -p \"$(paste -sd, pids)\" | grep -qv Z || "
                   "exit 0; sleep 0.05; done; exit 1")
                       .status == 0;
    }
};

TEST_CASE_METHOD(Matches, "each opening is distinct and played from both sides") {
    run("fourinarow match alden alden --games 98 --seed 1 --record games.csv");
    CHECK(run("tail -n +2 games.csv | cut -c1-2 | sort | uniq -c | grep -c '^ *2 '") ==
          prints("49\n"));
}

TEST_CASE_METHOD(Matches, "a player scores half against itself, within Wilson's interval") {
    CHECK_THAT(run("fourinarow match alden alden --games 98 --seed 1 --json").out,
               has(R"("score":0.5000,"interval":[0.4029,0.5971])"));
}

TEST_CASE_METHOD(Matches, "the record reads back as finished games") {
    run("fourinarow match alden wary --games 6 --record games.csv");
    CHECK(run("fourinarow result --file games.csv | grep -vc ongoing") == prints("6\n"));
}

TEST_CASE_METHOD(Matches, "result names the winners that the record does") {
    run("fourinarow match alden excel --games 40 --seed 1 --record games.csv");
    CHECK(run("fourinarow result --file games.csv") ==
          run("tail -n +2 games.csv | cut -d, -f3 | sed s/excel/you/"));
}

TEST_CASE_METHOD(Matches, "only an opener of exactly alden counts, and first comes before it") {
    CHECK(run("fourinarow result",
              "moves,opener,first\n1122334,alden,\n1122334,alden (A),\n1122334,alden,you\n") ==
          prints("alden\nyou\nyou\n"));
}

TEST_CASE_METHOD(Matches, "the pairs are counted by their points, and an odd game is left out") {
    CHECK_THAT(run("fourinarow match alden excel --games 100 --seed 1 --json").out,
               has(R"("pairs":[1,2,6,8,33],"elo":301.3)"));
    CHECK_THAT(run("fourinarow match alden excel --games 1 --json").out,
               has(R"("pairs":[0,0,0,0,0],"elo":null,"elo_interval":[null,null]})"));
}

TEST_CASE_METHOD(Matches, "Ctrl-C keeps the games so far, and prints their score") {
    // It plays at the edges and loses, until it hangs in the third game.
    write("bot",
          "while read m; do [ $(cat games.csv 2>&- | wc -l) = 3 ] && touch hung && sleep 100; "
          "echo $(( ${#m} / 2 % 2 * 6 + 1 )); done");
    Pty terminal(
        *this, "exec fourinarow match 'cmd:sh bot' alden --timeout 99 --seed 1 --record games.csv");
    run("until [[ -e hung ]]; do sleep 0.01; done");
    terminal.type("\x03");
    CHECK(terminal.finish() == 128 + SIGINT);
    CHECK_THAT(terminal.output(), has("after 2 of 100 games") && has("0 wins, 0 draws, 2 losses"));
    CHECK(lines_of(read("games.csv")).size() == 3);
}

TEST_CASE_METHOD(Matches, "a match that stops before any game ends leaves an old record alone") {
    write("games.csv", "old\n");
    CHECK(run("fourinarow match cmd:true alden --record games.csv").status == 1);
    CHECK(read("games.csv") == "old\n");
}

TEST_CASE("openings that overflow into a file are still distinct", "[slow]") {
    const Openings openings(140'000, GENERATE(std::optional<int>(), std::optional(11)), 1);
    std::set<std::uint64_t> keys;
    for (std::size_t index = 0; index < openings.size(); ++index) {
        keys.insert(openings.at(index).position().key());
    }
    CHECK(keys.size() == 140'000);
}

TEST_CASE_METHOD(Matches, "a late second line is never played") {
    // It may come while the opponent thinks, or after the next question has been sent.
    const std::string opponent =
        GENERATE("alden", "'cmd:while read m; do sleep 0.2; echo 2; done'");
    write("bot",
          "while read m; do echo 1; sleep 0.05; echo 7; " +
              std::string(GENERATE("done", "read m; sleep 0.1; echo 1; done", "exit; done")));
    run("fourinarow match 'cmd:sh bot' " + opponent + " --games 1 --record games.csv");
    CHECK(run("tail -n 1 games.csv | grep -c '^1.,.*,flood$'") == prints("1\n"));
}

TEST_CASE_METHOD(Matches, "a late blank line does no harm") {
    write("bot", "while read m; do fourinarow move $m; sleep 0.01; echo; done");
    CHECK_THAT(run("fourinarow match 'cmd:sh bot' wary --games 1 --json").out,
               has(R"("forfeits":0)"));
}

TEST_CASE_METHOD(Matches, "too few openings get a warning") {
    CHECK_THAT(run("fourinarow match alden wary --opening 1").err, has("Too few openings: 7"));
}

TEST_CASE_METHOD(Matches, "a record never replaces the file that our output goes to") {
    write("log", "earlier\n");
    CHECK(run("fourinarow match alden wary --record /dev/stdout >> log").status == 2);
    CHECK(read("log") == "earlier\n");
}

TEST_CASE_METHOD(Matches, "a program plays just as the opponent it wraps") {
    const std::string rest = " excel --seed 3 --games 20 --zero-based | tail -2";
    const Run ours = run("fourinarow match alden" + rest);
    REQUIRE_THAT(ours.out, has("Score"));
    CHECK(run("fourinarow match 'cmd:fourinarow move --zero-based'" + rest) == ours);
}

TEST_CASE_METHOD(Matches, "a zero-based record is not taken for rounded numbers") {
    run("fourinarow match alden excel --seed 3 --zero-based --record games.csv");
    CHECK(run("fourinarow validate --zero-based --file games.csv") ==
          prints(repeated("ok\n", 100)));
}

TEST_CASE_METHOD(Matches,
                 "a program that misbehaves forfeits, is started afresh and leaves no process") {
    const auto [deed, reason, message] = GENERATE(table<std::string, std::string, std::string>(
        {{"exit 3", "exit", "exited with status 3"},
         {"kill -9 $$", "exit", "killed by signal 9"},
         {"sleep 100", "timeout", "no answer within 1 s"},
         {"yes 4", "flood", "flooded"},
         {"cat /dev/zero", "flood", "flooded"},
         {"printf '\\033[2J\\n'", "illegal", "answered '\\x1b[2J'"},
         {"echo 8", "illegal", "no column 8"}}));
    write("bot",
          "sleep 100 >/dev/null & echo $! >> pids; echo $$ >> pids; trap '' TERM; read m; echo 1; "
          "read m; " +
              deed + "; wait");
    const Run match =
        run("fourinarow match 'cmd:exec sh bot' alden --games 2 --timeout 1 --record games.csv");
    CHECK(match.status == 1);
    CHECK_THAT(match.out, has("0 wins, 0 draws, 2 losses"));
    CHECK_THAT(match.err, has(message));
    CHECK_THAT(read("games.csv"), has(",alden," + reason + '\n'));
    CHECK(lines_of(read("pids")).size() == 4);
    CHECK(none_left());
}

TEST_CASE_METHOD(Matches, "a program that never answers stops the run") {
    const Run match = run("fourinarow match 'cmd:cat >/dev/null' alden --timeout 0.1");
    CHECK(match.status == 1);
    CHECK(match.out.empty());
    CHECK_THAT(match.err, has("flush"));
}

TEST_CASE_METHOD(Matches, "a signal that ends the match ends its programs") {
    run("fourinarow match 'cmd:read m; echo $$ > pids; exec sleep 100' alden --timeout 99 & "
        "until [[ -s pids ]]; do sleep 0.01; done; kill $!; wait");
    CHECK(none_left());
}

TEST_CASE_METHOD(Matches, "nothing that is read runs a command") {
    CHECK(run("fourinarow check -", "moves,opponent,move\n4,cmd:touch ran,4\n").status == 1);
    CHECK(run("fourinarow play", "opponent cmd:touch ran\n4\n").status == 1);
    run("fourinarow ugi", "setoption name Opponent value cmd:touch ran\ngo\n");
    CHECK_FALSE(std::filesystem::exists(path("ran")));
}

}  // namespace
}  // namespace fourinarow::test
