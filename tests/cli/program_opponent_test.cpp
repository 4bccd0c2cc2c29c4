#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

const std::string central_bot = " --timeout 99 --opponent cmd:examples/bot.sh";

TEST_CASE_METHOD(Sandbox, "move and replay ask a program as they would an opponent") {
    CHECK(run("fourinarow move" + central_bot, "start\n444444\n") == prints("4\n3\n"));
    CHECK(run("fourinarow move 44444 --first alden --replies" + central_bot) ==
          prints("4 4 4 3 4 4 4\n"));
    CHECK(run("fourinarow move 4 --json" + central_bot) ==
          prints(R"({"moves":"4","opponent":"cmd:examples/bot.sh","column":4,"ends":null})"
                 "\n"));
    CHECK(run("fourinarow replay 1111" + central_bot) == prints("1414141\n"));
    CHECK(run("fourinarow move 4 --explain" + central_bot).status == 2);
}

TEST_CASE_METHOD(Sandbox, "a program's name stays text in a table, however long it is") {
    const std::string name = "cmd:read m; echo 2 # \"a\"," + repeated("b", 300);
    CHECK(run("fourinarow move 4 --csv --timeout 99 --opponent '" + name + "' | tail -n 1") ==
          prints(R"(4,2,,"cmd:read m; echo 2 # ""a"",)" + repeated("b", 300) + "\",,,,\n"));
}

TEST_CASE_METHOD(Sandbox, "a program's forfeit is the error of one position") {
    const std::string bot = " --timeout 99 --opponent 'cmd:while read m; do echo 4; done'";
    CHECK(run("fourinarow move" + bot, "444444\n1\n") ==
          Run{"-\n4\n", "line 1: after 444444, the program answered '4': column 4 is full\n", 1});
    const Run other =
        run("fourinarow " + std::string(GENERATE("replay 4441", "trap 444444")) + " --json" + bot);
    CHECK(other.status == 1);
    CHECK_THAT(other.out, has(R"("kind":"forfeit")"));
}

TEST_CASE_METHOD(Sandbox,
                 "a trap against a program is the one against the opponent that it wraps") {
    const std::string bot = " --timeout 99 --opponent 'cmd:fourinarow move'";
    CHECK(run("fourinarow trap 443534" + bot) == prints("4435344433122\n"));
    CHECK(run("fourinarow trap 443534 --yours" + bot) == prints("4334312\n"));
    CHECK(run("fourinarow trap start --limit 20" + bot).out == "unknown\n");
}

TEST_CASE_METHOD(Sandbox,
                 "a trap asks about each grid once, and then plays its win to a new process") {
    write("bot",
          "exec 3> asked-$(ls | grep -c asked); while read m; do echo $m >&3; "
          "[[ $m = *7*7*7*7*7*7* ]] && echo 6 || echo 7; done");
    CHECK(run("fourinarow trap start --timeout 99 --opponent 'cmd:bash bot'") ==
          prints("4747474\n"));
    CHECK(lines_of(read("asked-0")).size() > 30);
    CHECK(run("fourinarow convert --to fen --file asked-0 | sort | uniq -d") == prints(""));
    CHECK(read("asked-1") == "4\n474\n47474\n");
}

TEST_CASE_METHOD(Sandbox, "a win that does not come again is no trap") {
    write("bot", "[ -e ran ] && exec fourinarow move; touch ran; exec examples/bot.sh");
    const Run trap = run("fourinarow trap start --timeout 99 --opponent 'cmd:sh bot'");
    CHECK(trap.out == "unknown\n");
    CHECK(trap.status == 1);
    CHECK_THAT(trap.err, has("lost the game 4434542") && has("answered differently"));
}

TEST_CASE_METHOD(Sandbox, "a command that runs no program says which do") {
    const Run refused = run("fourinarow ugi --opponent 'cmd:touch ran'");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has("only for play, move, replay, trap"));
}

}  // namespace
}  // namespace fourinarow::test
