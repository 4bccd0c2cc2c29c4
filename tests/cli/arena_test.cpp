#include "os/child.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Arena : Sandbox {
    /// Whether every process whose number is in the file `pids` has gone, or soon does.
    bool none_left() const {
        return run("for i in {1..200}; do ps -o stat= -p \"$(paste -sd, pids)\" | grep -qv Z || "
                   "exit 0; sleep 0.05; done; exit 1")
                   .status == 0;
    }
};

TEST_CASE_METHOD(Arena, "each opening is distinct and played from both sides") {
    const Run match =
        run("fourinarow match alden alden --games 98 --seed 1 --json --record games.csv");
    CHECK_THAT(match.out,
               has(R"("opening":2)") && has(R"("score":0.5000,"interval":[0.4029,0.5971])"));
    CHECK(run("tail -n +2 games.csv | cut -c1-2 | sort | uniq -c | grep -c '^ *2 '") ==
          prints("49\n"));
    CHECK(run("fourinarow result --file games.csv | grep -vc ongoing") == prints("98\n"));
    CHECK_THAT(run("fourinarow match alden wary --opening 1").err, has("Too few openings: 7"));
    CHECK(run("fourinarow match random excel --opening 20 --seed 5") ==
          run("fourinarow match random excel --opening 20 --seed 5"));
}

TEST_CASE_METHOD(Arena, "a record never replaces the file that our output goes to") {
    write("log", "earlier\n");
    CHECK(run("fourinarow match alden wary --record /dev/stdout >> log").status == 2);
    CHECK(read("log") == "earlier\n");
}

TEST_CASE_METHOD(Arena, "a program plays just as the opponent it wraps") {
    const std::string rest = " excel --seed 3 --games 20 --zero-based --record z.csv | tail -1";
    CHECK(run("fourinarow match 'cmd:fourinarow move --zero-based'" + rest) ==
          run("fourinarow match alden" + rest));
    CHECK(run("fourinarow validate --zero-based --quiet --file z.csv").status == 0);
}

TEST_CASE_METHOD(Arena,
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

TEST_CASE_METHOD(Arena, "a program that never answers stops the run") {
    const Run match = run("fourinarow match 'cmd:cat >/dev/null' alden --timeout 0.1");
    CHECK(match.status == 1);
    CHECK(match.out.empty());
    CHECK_THAT(match.err, has("flush"));
}

TEST_CASE_METHOD(Arena, "a signal that ends the match ends its programs") {
    run("fourinarow match 'cmd:read m; echo $$ > pids; exec sleep 100' alden --timeout 99 & "
        "until [[ -s pids ]]; do sleep 0.01; done; kill $!; wait");
    CHECK(none_left());
}

TEST_CASE_METHOD(Arena, "nothing that is read runs a command") {
    CHECK(run("fourinarow check -", "moves,opponent,move\n4,cmd:touch ran,4\n").status == 1);
    CHECK(run("fourinarow play", "opponent cmd:touch ran\n4\n").status == 1);
    run("fourinarow ugi", "setoption name Opponent value cmd:touch ran\ngo\n");
    CHECK_FALSE(std::filesystem::exists(path("ran")));
}

TEST_CASE_METHOD(Arena, "it speaks the Universal Game Interface") {
    CHECK_THAT(run("fourinarow ugi", "ugi\n").out,
               has("id name fourinarow") && has("\noption name Opponent") && has("\nugiok\n"));
    CHECK(
        run("fourinarow ugi",
            "isready\r\nwhat\nsetoption name Hash value 1\nposition startpos moves d 4 f\nquery "
            "p1turn\ngo movetime 5\n"
            "setoption name Opponent value wary\ngo\nposition fen 7/7/7/7/yyy4/rrr4 r 1 moves "
            "d\nquery gameover\n"
            "query result\ngo\nposition startpos moves h\ngo\nuginewgame\nstop\nquery "
            "result\nquit\ngo\n") ==
        prints("readyok\nresponse false\nbestmove c\nbestmove e\nresponse true\nresponse "
               "p1win\nbestmove 0000\n"
               "info string illegal position: move 1: 'h' is not a column; use 1 to 7, or a to g\n"
               "bestmove 0000\nresponse none\n"));
}

TEST_CASE_METHOD(Arena, "perfect honours stop and movetime") {
    const std::string go = GENERATE("go movetime 0\n", "go infinite\nstop\n");
    CHECK_THAT(run("fourinarow ugi --opponent perfect",
                   "position startpos moves 2 7 1 3 7 1 3 3 1 7 3\n" + go)
                   .out,
               has("info string stopped") && has("\nbestmove "));
}

}  // namespace
}  // namespace fourinarow::test
