#include "store/saved_game.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pty.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

struct Resuming : Sandbox {
    const std::string resume = ".fourinarow.d/resume";

    [[nodiscard]] SavedGame saved() const {
        return load_saved_game(stored_in(*this).count_file.value()).value();
    }
    /// Plays `lines` in a window of its own, which takes up the saved game.
    Run play_on(const std::string& lines, const std::string& options = "") const {
        return run("fourinarow play --continue " + options, lines);
    }
};

TEST_CASE_METHOD(Resuming, "a window that loses the focus or quits leaves a later game saved") {
    Pty window(*this, "exec fourinarow play --pace 0");
    REQUIRE(window.shows("Your turn."));
    window.type("43moves\r");
    REQUIRE(window.shows("4435"));
    // It saves after each frame, so another frame shows that it has done so.
    window.type("zz");
    REQUIRE(window.shows("> zz"));
    play_on("new\n11\n");

    window.type("\x1b[O\x15quit\r");
    CHECK(window.finish() == 0);
    CHECK(saved().played.game == game_of("1414"));
}

TEST_CASE_METHOD(Resuming, "only a move makes a window's game the saved one again") {
    Sitting window(stored_in(*this));
    window.say("43");
    play_on("new\n11\n");
    window.say(GENERATE("hint", "threats on", "review", "step 1\nstop", "retry 1\n2", "puzzle 1",
                        "learn 1", "style unicode", "pace 9", "first you"));
    CHECK(saved().played.game == game_of("1414"));
    CHECK_FALSE(saved().played.was_helped);
    window.session.return_to_own_game();
    window.say("3");
    CHECK(saved().played.game == game_of("443534"));
}

TEST_CASE_METHOD(Resuming, "a move in one window leaves the style that another has chosen") {
    Sitting window(stored_in(*this));
    window.say("4");
    play_on("style unicode\npace 9\n");
    window.say("3");
    CHECK(saved().appearance == Appearance::Unicode);
    CHECK(saved().pace == Milliseconds(9));
}

TEST_CASE_METHOD(Resuming, "a game that two windows finish counts once") {
    Sitting window(stored_in(*this));
    window.say("433431");
    REQUIRE_THAT(play_on("2\n").out, has("You win!"));
    CHECK_THAT(window.say("2"), has("counts only once") && has("You 1  Alden 0"));
    CHECK(run("fourinarow count; fourinarow games | wc -l") ==
          prints("You 1  Alden 0  Draws 0\n1\n"));
}

TEST_CASE_METHOD(Resuming, "a game that two windows finish in different ways is two games") {
    Sitting window(stored_in(*this));
    window.say("112");
    REQUIRE_THAT(play_on("7\n").out, has("Alden wins."));
    CHECK_THAT(window.say("6"), has("You 0  Alden 2") && !has("only once"));
    CHECK(run("fourinarow games | cut -d ' ' -f 1") == prints("14142474\n14142464\n"));
}

TEST_CASE_METHOD(Resuming, "a game that ends leaves another window's unfinished game saved") {
    Sitting window(stored_in(*this));
    window.say("433431");
    play_on("new\n11\n");
    window.say("2");
    CHECK(saved().played.game == game_of("1414"));
}

TEST_CASE_METHOD(Resuming, "closing the lesson of --learn brings back the saved game") {
    play_on("43\n", "--opponent wary --first alden");
    const std::string left(saved().played.game.digits());
    Pty window(*this, GENERATE("exec fourinarow play --learn", "exec fourinarow --learn"));
    REQUIRE(window.shows("Lesson 1"));
    window.type("stop\r1\x04");
    REQUIRE(window.finish() == 0);
    CHECK(saved().played.game.digits().starts_with(left + '1'));
}

TEST_CASE_METHOD(Resuming, "if --learn has another opponent, it says how to get the saved game") {
    play_on("43\n");
    Pty window(*this, "exec fourinarow play --learn --opponent wary --plain");
    window.type("stop\n");
    CHECK(window.shows("Undo returns to the one that you left."));
}

TEST_CASE_METHOD(Resuming, "a refused command changes nothing that is stored") {
    play_on("43\n");
    const std::string before = read(resume);
    const Run refused = play_on(
        "step 99\nretry 99\nretry 2\nredo\ngames 1\nload 48\nlearn 99\npuzzle mine\nanswer\n");
    CHECK(lines_of(refused.err).size() == 9);
    CHECK(run("ls .fourinarow.d") == prints("resume\n"));
    CHECK(read(resume) == before);
}

TEST_CASE_METHOD(Resuming, "two games with the same moves and seed both count") {
    Sitting first(stored_in(*this));
    Sitting second(stored_in(*this));
    first.say("4334312");
    CHECK_THAT(second.say("4334312"), has("You 2  Alden 0"));
}

TEST_CASE_METHOD(Resuming, "a game that was saved in version 1 opens with its settings") {
    write(resume,
          "fourinarow resume 1\n434 first=alden opponent=wary seed=17 pace=250 style=unicode\n");
    const Run game = play_on("moves\n4\n");
    CHECK_THAT(game.out, has("Wary") && has("●") && has("\n434\n"));
    CHECK(game.err.empty());
    CHECK_THAT(read(resume),
               has("fourinarow resume 2\n4344") && has("seed=17") && has("pace=250 style=unicode"));
}

TEST_CASE_METHOD(Resuming, "a game that two windows take up from version 1 counts once") {
    write(resume,
          "fourinarow resume 1\n443534443312 first=you opponent=alden seed=1 pace=0 style=ascii\n");
    Sitting window(stored_in(*this));
    window.session.own_game().resume(saved().played);
    play_on("2\n");
    window.say("2");
    CHECK(run("fourinarow count") == prints("You 1  Alden 0  Draws 0\n"));
}

TEST_CASE_METHOD(Resuming, "an option changes only the setting that it names") {
    play_on("4\n", "--style unicode --pace 7");
    const auto [option, appearance, pace] =
        GENERATE(table<std::string, Appearance, int>({{"--opponent wary", Appearance::Unicode, 7},
                                                      {"--seed 3", Appearance::Unicode, 7},
                                                      {"--pace 0", Appearance::Unicode, 0},
                                                      {"--style ascii", Appearance::Ascii, 7}}));
    Pty window(*this, "exec fourinarow " + option);
    REQUIRE(window.shows("Your turn."));
    window.type("new\r1\x04");
    REQUIRE(window.finish() == 0);
    CHECK(saved().played.game.digits().starts_with('1'));
    CHECK(saved().appearance == appearance);
    CHECK(saved().pace == Milliseconds(pace));
}

TEST_CASE_METHOD(Resuming, "a style and a pace that are chosen in the game are remembered") {
    play_on("style unicode\npace 150\n");
    CHECK_THAT(play_on("4\n").out, has("●"));
    CHECK(saved().pace == Milliseconds(150));
}

TEST_CASE_METHOD(Resuming, "the words style is remembered like the others") {
    play_on("4\n", "--style words");
    CHECK_THAT(play_on("3\n").out, has("column 3, row 1") && !has("|"));
}

TEST_CASE_METHOD(Resuming, "a saved game keeps its seed, and says that --seed is for the next") {
    play_on("4\n", "--opponent excel --seed 5");
    const Run game = play_on("new\n", "--seed 7 --json");
    CHECK_THAT(lines_of(game.out).front(), has(R"("seed":5)"));
    CHECK_THAT(lines_of(game.out).back(), has(R"("seed":7)"));
    CHECK_THAT(game.err, has("--seed applies from the next game"));
}

TEST_CASE_METHOD(Resuming, "a hint is remembered with the game, even if no drop follows it") {
    play_on("43\nhint\n");
    CHECK(saved().played.was_helped);
}

TEST_CASE_METHOD(Resuming, "a new game clears the saved one only if it was this window's") {
    const std::string request = GENERATE("new", "opponent wary", "first alden", "undo");
    Sitting window(stored_in(*this));
    window.say("4\n" + request);
    CHECK_FALSE(is_in_progress(saved().played));
    window.say("opponent excel\n4");
    play_on("opponent alden\nfirst you\nnew\n11\n");
    window.say(request);
    CHECK(saved().played.game == game_of("1414"));
}

TEST_CASE_METHOD(Resuming, "a style and a pace that options give are remembered without a drop") {
    play_on("11\n");
    play_on("", "--style words --pace 7");
    CHECK(saved().appearance == Appearance::Words);
    CHECK(saved().pace == Milliseconds(7));
    CHECK(saved().played.game == game_of("1414"));
}

}  // namespace
}  // namespace fourinarow::test
