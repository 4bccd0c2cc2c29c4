#include <csignal>
#include <set>

#include "match/openings.hpp"
#include "support/catch.hpp"
#include "support/pty.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Matches : Sandbox {
    /// Runs `script`, and then waits until every process that it started has gone. They all inherit
    /// one end of a pipe, which ends when the last of them does. One that stays is named in `err`.
    Run run_to_the_last_process(const std::string& script) const {
        return run("exec 4>&1; { " + script +
                   "; } 3>&1 >&4 | { read -t 60; (($? == 1)) || echo 'a process is left' >&2; }; "
                   "exit ${PIPESTATUS[0]}");
    }
};

TEST_CASE_METHOD(Matches, "each opening is distinct and played from both sides") {
    run("fourinarow match alden alden --games 98 --seed 1 --record games.csv");
    CHECK(run("tail -n +2 games.csv | cut -c1-2 | sort | uniq -c | grep -c '^ *2 '") ==
          prints("49\n"));
}

TEST_CASE_METHOD(Matches, "a player scores half against itself, and neither is stronger") {
    CHECK_THAT(run("fourinarow match alden alden --games 98 --seed 1 --json").out,
               has(R"("score":0.5000,"interval":[0.4637,0.5363])") && has(R"("verdict":null})"));
}

TEST_CASE_METHOD(Matches, "a match ends with who is stronger, or how many games would tell") {
    const auto [words, sentence, verdict] = GENERATE(table<std::string, std::string, std::string>(
        {{"alden random --games 20 --seed 1", "alden is stronger.", R"("a")"},
         {"wary alden --games 4000 --seed 2", "alden is stronger.", R"("b")"},
         {"alden excel --games 7 --seed 2",
          "These games cannot tell who is stronger. At this score, about 14 games would.",
          "null"}}));
    CHECK(run("fourinarow match " + words + " | tail -n 1") == prints(sentence + '\n'));
    CHECK_THAT(run("fourinarow match --json " + words).out, has(R"("verdict":)" + verdict + '}'));
}

TEST_CASE_METHOD(Matches, "a match fails if the score is under --at-least") {
    const std::string match = "fourinarow match alden alden --games 10 --at-least ";
    CHECK(run(match + "50").status == 0);
    const Run failed = run(match + "50.1%");
    CHECK(failed.status == 1);
    CHECK(failed.err == "Points: 5 of 10, which is under 50.1% (--at-least).\n");
    CHECK_THAT(failed.out, has("Score 50.0%"));
    CHECK(run(match + "0.5").status == 2);
}

TEST_CASE_METHOD(Matches, "the record says how long each opening is, and who moved second") {
    run("fourinarow match alden wary --games 2 --opening 3 --zero-based --record games.csv");
    CHECK(run("cut -d, -f2,5- games.csv") ==
          prints("opener,opening,second,zero_based\nalden,3,wary,true\nwary,3,alden,true\n"));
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

TEST_CASE_METHOD(Matches, "the pairs are counted by their points, and an odd game is in none") {
    CHECK_THAT(run("fourinarow match alden excel --games 100 --seed 1 --json").out,
               has(R"("pairs":[1,2,6,8,33],"elo":301.3)"));
    CHECK_THAT(run("fourinarow match alden excel --games 7 --seed 2 --json").out,
               has(R"("score":0.7857,)") && has(R"("pairs":[0,0,1,1,1],"elo":225.7)"));
}

TEST_CASE_METHOD(Matches, "Ctrl-C keeps the games so far, and prints their score") {
    // It plays at the edges and loses, until it hangs in the third game.
    run("mkfifo hung");
    write("bot",
          "while read m; do [ $(cat games.csv 2>&- | wc -l) = 3 ] && echo > hung && read never; "
          "echo $(( ${#m} / 2 % 2 * 6 + 1 )); done");
    Pty terminal(
        *this, "exec fourinarow match 'cmd:sh bot' alden --timeout 99 --seed 1 --record games.csv");
    run("cat hung");
    terminal.type("\x03");
    CHECK(terminal.finish() == 128 + SIGINT);
    CHECK_THAT(terminal.output(), has("after 2 of 100 games") && has("0 wins, 0 draws, 2 losses"));
    CHECK(lines_of(read("games.csv")).size() == 3);
}

TEST_CASE_METHOD(Matches, "a match that stops before any game ends leaves an old record alone") {
    write("games.csv", "old\n");
    CHECK(run("fourinarow match cmd:true alden --timeout 99 --record games.csv").status == 1);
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

TEST_CASE_METHOD(Matches, "a second line that comes while the opponent thinks is never played") {
    run("mkfifo thinking printed");
    write("bot", "read m; echo 1; read _ < thinking; echo 7; echo > printed; read never");
    write("other", "read m; echo > thinking; read _ < printed; echo 2; read never");
    run("fourinarow match 'cmd:sh bot' 'cmd:sh other' --games 1 --timeout 99 --record games.csv");
    CHECK(lines_of(read("games.csv")).back() ==
          R"(12,"cmd:sh bot","cmd:sh other",flood,0,"cmd:sh other")");
}

/// Bash that waits until the next position has been sent, and leaves it unread.
const std::string until_asked = "until read -t 0; do :; done; ";

TEST_CASE_METHOD(Matches, "a second line that comes after the next position is never played") {
    write("bot", "read m; echo 1; " + until_asked + "echo 7; " +
                     GENERATE("read m; echo 1; read never", "exit"));
    run("fourinarow match 'cmd:exec bash bot' alden --games 1 --timeout 99 --record games.csv");
    CHECK(lines_of(read("games.csv")).back() == R"(14,"cmd:exec bash bot",alden,flood,0,alden)");
}

TEST_CASE_METHOD(Matches, "a late blank line does no harm") {
    write("bot", "while read m; do fourinarow move $m; " + until_asked + "echo; done");
    CHECK_THAT(run("fourinarow match 'cmd:bash bot' wary --games 1 --timeout 99 --json").out,
               has(R"("forfeits":0)"));
}

TEST_CASE_METHOD(Matches, "a move that is left over at the end voids the match") {
    run("mkfifo last printed");
    write("bot",
          "for c in 1 2 1 2; do read m; echo $c; done; read _ < last; echo 3; echo > printed; "
          "read never");
    write("other",
          "while read m; do [ $m = 1424142 ] && echo > last && read _ < printed; echo 4; done");
    const Run match = run("fourinarow match 'cmd:sh bot' 'cmd:sh other' --games 1 --timeout 99");
    CHECK(match.status == 1);
    CHECK(match.out.empty());
    CHECK_THAT(match.err, has("more moves than it was asked for"));
}

TEST_CASE_METHOD(Matches, "a bot that reads the terminal is told why it was stopped") {
    Pty terminal(*this,
                 "exec fourinarow match 'cmd:read m; echo 1; read m; head -n 1 /dev/tty' alden "
                 "--games 1 --timeout 999 --record games.csv");
    CHECK(terminal.finish() == 1);
    CHECK_THAT(terminal.output(), has("stopped by the system for trying to use the terminal"));
    CHECK_THAT(read("games.csv"), has(",timeout,"));
}

TEST_CASE_METHOD(Matches, "the help of each command that runs a bot says how a game starts") {
    CHECK_THAT(run("fourinarow " + std::string(GENERATE("match", "grade", "check")) +
                   " --help | tr '\\n' ' '")
                   .out,
               has("'start' for the empty grid"));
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
    const std::string rest = " excel --seed 3 --games 20 --zero-based | sed -n 3,4p";
    const Run ours = run("fourinarow match alden" + rest);
    REQUIRE_THAT(ours.out, has("Score"));
    CHECK(run("fourinarow match 'cmd:fourinarow move --zero-based' --timeout 99" + rest) == ours);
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
         {"kill -TTIN 0", "timeout", "stopped by the system"},
         {"yes 4", "flood", "flooded"},
         {"cat /dev/zero", "flood", "flooded"},
         {"printf '\\033[2J\\n'", "illegal", "answered '\\x1b[2J'"},
         {"echo 8", "illegal", "no column 8"}}));
    run("mkfifo never");
    write("bot",
          "echo started >> starts; trap '' TERM; cat never >/dev/null & read m; echo 1; read m; " +
              deed + "; wait");
    const Run match = run_to_the_last_process(
        "fourinarow match 'cmd:exec sh bot' alden --games 2 --timeout 99 --record games.csv");
    CHECK(match.status == 1);
    CHECK_THAT(match.out, has("0 wins, 0 draws, 2 losses"));
    CHECK_THAT(match.err, has(message) && !has("a process is left"));
    CHECK_THAT(read("games.csv"), has(",alden," + reason + ','));
    CHECK(read("starts") == "started\nstarted\n");
}

TEST_CASE_METHOD(Matches, "a program that never answers stops the run") {
    const Run match = run("fourinarow match 'cmd:cat >/dev/null' alden --timeout 0.1");
    CHECK(match.status == 1);
    CHECK(match.out.empty());
    CHECK_THAT(match.err, has("no answer within 0.1 s") && has("flush"));
}

TEST_CASE_METHOD(Matches, "a signal that ends the match ends its programs") {
    run("mkfifo asked never");
    const Run match = run_to_the_last_process(
        "fourinarow match 'cmd:read m; echo > asked; cat never' alden --timeout 99 & "
        "read < asked; kill $!; wait $!");
    CHECK(match.status == 128 + SIGTERM);
    CHECK_THAT(match.err, !has("a process is left"));
}

TEST_CASE_METHOD(Matches, "nothing that is read runs a command") {
    CHECK(run("fourinarow check -", "moves,opponent,move\n4,cmd:touch ran,4\n").status == 1);
    CHECK(run("fourinarow play", "opponent cmd:touch ran\n4\n").status == 1);
    run("fourinarow ugi", "setoption name Opponent value cmd:touch ran\ngo\n");
    CHECK_FALSE(std::filesystem::exists(path("ran")));
}

}  // namespace
}  // namespace fourinarow::test
