#include "support/catch.hpp"
#include "support/pty.hpp"

namespace fourinarow::test {
namespace {

struct AgainstBot : Sandbox {
    const std::string play = "fourinarow play --opponent 'cmd:sh bot' --timeout 99 ";

    /// It always plays column 1, and keeps what it is asked.
    AgainstBot() { write("bot", "while read m; do echo $m >> asked; echo 1; done"); }
};

TEST_CASE_METHOD(AgainstBot, "a bot is sent the moves so far, and its answers are played") {
    const Run game = run(play + "--json --first alden", "45\n");
    CHECK_THAT(lines_of(game.out).back(), has(R"("moves":"14151")") && has(R"("opponent":"bot")"));
    CHECK(read("asked") == "start\n14\n1415\n");
}

TEST_CASE_METHOD(AgainstBot, "a game against a bot is neither counted nor kept") {
    CHECK_THAT(run(play, "4444\n").out, has("You win!"));
    CHECK(run("ls -A | grep fourinarow").out.empty());
}

TEST_CASE_METHOD(AgainstBot, "a game against a bot leaves the saved game, and stores no command") {
    run("fourinarow play --continue <<< 43");
    run(play + "--continue", "2\nstyle unicode\n");
    CHECK(run("grep -r bot .fourinarow*").out.empty());
    CHECK_THAT(run("fourinarow play --continue --json").out,
               has(R"("moves":"4435","first":"you","opponent":"alden")"));
}

TEST_CASE_METHOD(AgainstBot, "the command printed on leaving resumes a game against a bot") {
    const std::string command = lines_of(run(play, "4\n").out).back();
    CHECK_THAT(run(command + " --json --timeout 99", "5\n").out, has(R"("moves":"4151")"));
}

TEST_CASE_METHOD(AgainstBot, "a bot's forfeit ends the game, and says why") {
    const auto [deed, message] =
        GENERATE(table<std::string, std::string>({{"echo 9", "no column 9"},
                                                  {"echo thinking", "not a column"},
                                                  {"yes 4", "flooded"},
                                                  {"kill -TTIN $$", "stopped by the system"},
                                                  {"exit 3", "exited with status 3"}}));
    const Run game =
        run("fourinarow play --timeout 99 --opponent 'cmd:read m; echo 1; read m; " + deed + "'",
            "4\n4\n4\n");
    CHECK_THAT(game.err,
               has("line 2: the bot forfeits") && has(message) && has("line 3: the game is over"));
}

TEST_CASE_METHOD(AgainstBot, "a bot that cannot be started is reported, and others can be played") {
    const Run game = run("fourinarow play --json --timeout 99 --opponent cmd:./missing",
                         "4\nopponent alden\n4\n");
    CHECK_THAT(game.err, has("has never answered"));
    CHECK_THAT(lines_of(game.out).back(), has(R"("moves":"44")"));
}

TEST_CASE_METHOD(AgainstBot, "in a pipe, a bot's standard error is passed on") {
    write("bot", "while read m; do echo pondering >&2; echo 1; done");
    const Run game = run(play, "4\n");
    CHECK(game.err == "pondering\n");
    CHECK_THAT(game.out, !has("pondering"));
}

TEST_CASE_METHOD(AgainstBot, "on the screen, a bot's forfeit is shown and its chatter is not") {
    write("bot", "read m; echo pondering >&2; echo 1; read m; echo 9");
    Pty terminal(*this, "exec " + play + "--pace 0");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("45");
    CHECK(terminal.shows("forfeits"));
    terminal.type("\x04");
    CHECK(terminal.finish() == 0);
    CHECK(terminal.is_restored());
    CHECK_THAT(terminal.output(), !has("pondering"));
}

TEST_CASE_METHOD(AgainstBot, "a command in the record of a starting position is never run") {
    write("game.csv", "moves,opponent\n4,cmd:sh bot\n");
    CHECK_THAT(run("fourinarow play --file game.csv", "4\n").err, has("never run from a file"));
    CHECK_FALSE(std::filesystem::exists(path("asked")));
}

TEST_CASE_METHOD(AgainstBot, "a command in the saved game is damage, and is never run") {
    run("chmod +x bot");
    write(".fourinarow.d/resume",
          "fourinarow resume 2\n4 first=you opponent=" + std::string(GENERATE("cmd:./bot", "bot")) +
              " seed=1 pace=0 style=ascii\n");
    CHECK_THAT(run("fourinarow play --continue", "4\n").err, has("damaged"));
    CHECK_FALSE(std::filesystem::exists(path("asked")));
}

}  // namespace
}  // namespace fourinarow::test
