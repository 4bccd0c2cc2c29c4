#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Remembering : Sandbox {
    const std::string win = "fourinarow play --seed 1 <<< 4334312 >/dev/null";
    const std::string games = ".fourinarow.d/games";
    const std::string resume = ".fourinarow.d/resume";
    const std::string kept_win =
        "4435344433122 first=you opponent=alden seed=1 result=you date=2026-01-31T18:05:00Z";

    [[nodiscard]] std::size_t games_listed() const {
        return lines_of(run("fourinarow games").out).size();
    }
};

TEST_CASE_METHOD(Remembering, "each game that counts is listed, in a form that the others read") {
    run(win + "; fourinarow play --first alden --opponent wary <<< 1112 ");
    run("fourinarow play 4435344433122; fourinarow play --opponent human <<< 1212121");
    CHECK(run("fourinarow games | fourinarow result") == prints("you\nalden\n"));
    CHECK(run("fourinarow games --last 1 --json | fourinarow result") == prints("alden\n"));
    CHECK(run("fourinarow games --opponent alden | fourinarow result") == prints("you\n"));
    CHECK(run("fourinarow games | fourinarow check -") == prints("2 passed, 0 failed\n"));
    CHECK_THAT(run("fourinarow games --json").out, has(R"("seed":1,)") && has(R"("date":"2)"));
    CHECK(run("fourinarow games --clear; fourinarow games; fourinarow count") ==
          prints("You 1  Alden 0  Draws 0\n"));
}

TEST_CASE_METHOD(Remembering, "the review of a listed game names its opponent") {
    CHECK_THAT(run("fourinarow review", "4435344433122 opponent=level-1\n").out,
               has("Level-1") && !has("Alden"));
}

TEST_CASE_METHOD(Remembering, "the folder follows --count-file, and --no-count stores nothing") {
    run(win + " --no-count; " + win +
        " --count-file mine; fourinarow play --continue --no-count <<< 4");
    CHECK_THAT(read("mine.d/games"), has("fourinarow games 1\n4435344433122 first=you"));
    CHECK(run("ls -A | grep fourinarow").out.empty());
}

TEST_CASE_METHOD(Remembering, "50 games that end at once are all kept", "[unsanitized]") {
    CHECK(run("for i in {1..50}; do " + win + " & done; wait") == prints(""));
    CHECK(games_listed() == 50);
}

TEST_CASE_METHOD(Remembering, "a torn last line costs only that line") {
    const auto length = GENERATE(as<std::size_t>(), 1, 13, 60, 80);
    write(games, "fourinarow games 1\n" + kept_win + '\n' + kept_win.substr(0, length));
    CHECK(run("fourinarow games | wc -l") == prints("1\n"));
    CHECK(run(win + "; fourinarow games | wc -l") == prints("2\n"));
}

TEST_CASE_METHOD(Remembering, "a damaged line is named, and the rest is listed") {
    write(games, "fourinarow games 1\nnonsense\n" + kept_win + '\n');
    const Run listing = run("fourinarow games");
    CHECK(listing.status == 2);
    CHECK_THAT(listing.err, has("line 2"));
    CHECK(games_listed() == 1);
}

TEST_CASE_METHOD(Remembering, "files that an editor saved again read the same") {
    write(games,
          "\xEF\xBB\xBF"
          "\r\nfourinarow games 1\r\n" +
              kept_win + "\r\n\r\n" + kept_win);
    CHECK(run(win + "; fourinarow games | wc -l") == prints("3\n"));
}

TEST_CASE_METHOD(Remembering, "a first line that has lost its line break is not taken for torn") {
    write(games, GENERATE("fourinarow games 1",
                          "\xEF\xBB\xBF"
                          "Fourinarow games 1 "));
    CHECK(run(win + "; fourinarow games | wc -l") == prints("1\n"));
    CHECK_THAT(read(games), !has("unfinished"));
}

TEST_CASE_METHOD(Remembering, "games whose lines were joined are all read") {
    const std::string joined = repeated(kept_win + GENERATE(" ", "\t"), 3);
    write(games, "fourinarow games 1\n" + joined + GENERATE("\n", ""));
    CHECK(run(win + "; fourinarow games | wc -l") == prints("4\n"));
    CHECK_THAT(run("fourinarow play <<< 'games 5'").err, has("to 4"));
}

TEST_CASE_METHOD(Remembering, "games that were joined with no space are damage, and not one game") {
    write(games, "fourinarow games 1\n" + kept_win + kept_win + '\n');
    const Run listing = run("fourinarow games");
    CHECK(listing.status == 2);
    CHECK_THAT(listing.err, has("line 2"));
}

TEST_CASE_METHOD(Remembering, "games are kept beside a count that is damaged or newer") {
    write(".fourinarow", GENERATE("fourinarow count 1\nalden wins=x\n", "fourinarow count 2\n"));
    CHECK_THAT(run(win).err, has("not counted") && !has("not kept"));
    CHECK(games_listed() == 1);
}

TEST_CASE_METHOD(Remembering, "no folder is made beside a file that is not a count") {
    write(".fourinarow", "my diary\n");
    run(win + " --continue");
    CHECK_FALSE(std::filesystem::exists(path(".fourinarow.d")));
}

TEST_CASE_METHOD(Remembering, "a damaged or newer file gets a message, stays, and stops no game") {
    const auto [name, text, message] = GENERATE_REF(table<std::string, std::string, std::string>(
        {{games, "fourinarow games 2\n", "newer"},
         {games, "my diary\n", "damaged"},
         {resume, "fourinarow resume 3\n", "newer"},
         {resume, "fourinarow resume 1\n4x\n", "damaged"}}));
    write(name, text);
    const Run game = run(win + " --continue");
    CHECK(game.status == 0);
    CHECK_THAT(game.err, has(message));
    CHECK(read(name) == text);
    CHECK_THAT(read(".fourinarow"), has("wins=1"));
}

TEST_CASE_METHOD(Remembering, "on a full disk the old games stay, and the new one is printed") {
    run(win);
    const Run game =
        run("set -o pipefail; (ulimit -f 0; fourinarow play --continue <<< 4334312) 2>&1 | cat");
    CHECK(game.status == 0);
    CHECK_THAT(game.out, has("You win!") && has("the game 4435344433122 is not kept"));
    CHECK(games_listed() == 1);
}

TEST_CASE_METHOD(Remembering, "the game and the settings are taken up by --continue") {
    run("fourinarow play --continue --opponent wary --first alden --style unicode --pace 7 <<< 3");
    CHECK_THAT(run("fourinarow play --continue <<< moves").out,
               has("Wary") && has("●") && has("\n434\n"));
    CHECK_THAT(read(resume), has("pace=7"));
}

TEST_CASE_METHOD(Remembering, "a game that is continued to its end counts once") {
    run("for drops in 433 4312 undo 2; do fourinarow play --continue <<< $drops; done");
    CHECK(run("fourinarow count") == prints("You 1  Alden 0  Draws 0\n"));
    CHECK(games_listed() == 1);
}

TEST_CASE_METHOD(Remembering, "a piped game, or a start with nothing done, leaves the saved game") {
    run("fourinarow play --continue <<< 4");
    const std::string saved = read(resume);
    CHECK_THAT(run("fourinarow play <<< moves").out, has("\nstart\n"));
    run(win + "; fourinarow play --continue --opponent wary --first alden <<< help");
    CHECK(read(resume) == saved);
}

TEST_CASE_METHOD(Remembering,
                 "it says so when another opponent means that the saved game is not taken up") {
    run("fourinarow play --continue <<< 4");
    CHECK_THAT(run("fourinarow play --continue --opponent wary").err, has("a new one"));
}

}  // namespace
}  // namespace fourinarow::test
