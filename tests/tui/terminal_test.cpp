#include <csignal>

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pty.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

struct Seated : Sandbox {
    const std::string game = "exec fourinarow play --pace 0 ";
    std::string count() const { return run("fourinarow count").out; }
};

const std::string click_on_column_4 = "\x1b[<0;27;12M";

std::string pasted(const std::string& text) {
    return "\x1b[200~" + text + "\x1b[201~";
}

/// Asks the game for its moves, which also shows that every earlier key has been dealt with.
bool has_moves(Pty& terminal, const std::string& moves) {
    terminal.type("\x15moves\r");
    return terminal.shows(' ' + moves + '\n');
}

TEST_CASE_METHOD(Seated, "a whole game by digits, with discs falling, is counted") {
    Pty terminal(*this, "exec fourinarow --pace 24");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("4334312\r");
    REQUIRE(terminal.shows("You win!"));
    CHECK(terminal.shows("(X)"));
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Seated, "Enter after the end starts another game") {
    Pty terminal(*this, game + "4435344433122");
    REQUIRE(terminal.shows("You win!"));
    terminal.type("\r");
    CHECK(terminal.shows("New game."));
}

TEST_CASE_METHOD(Seated, "a whole game by mouse, on either size of screen") {
    const bool small = GENERATE(false, true);
    Pty terminal(*this, game, small ? 40 : 80, small ? 20 : 24);
    REQUIRE(terminal.shows("Your turn."));
    int rows_above = 0;  // Or else two in one column would be a double click.
    for (const char column : std::string("4334312")) {
        rows_above = 2 - rows_above;
        terminal.click("    " + std::string(1, column) + "    ", -rows_above);
    }
    REQUIRE(terminal.shows("Play again]"));
    CHECK(count() == "You 1  Alden 0  Draws 0\n");
}

TEST_CASE_METHOD(Seated, "a button gives its command") {
    const auto [button, effect] = GENERATE(table<std::string, std::string>(
        {{"Play again]", "New game."}, {"[Menu /]", "Lessons"}, {"[Undo <]", "Taken back."}}));
    Pty terminal(*this, game + "4435344433122", 40, 20);
    REQUIRE(terminal.shows("You win!"));
    terminal.click(button);
    CHECK(terminal.shows(effect));
}

TEST_CASE_METHOD(Seated, "arrows move the marker, and Enter or Space drops there") {
    Pty terminal(*this, game);
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("\r\x1b[D \r");
    CHECK(has_moves(terminal, "443534"));
}

TEST_CASE_METHOD(Seated, "a full column takes no disc, and Enter adds none elsewhere") {
    Pty terminal(*this, game + "444444");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("4\r");
    REQUIRE(terminal.shows("olumn 4 is full"));
    CHECK(has_moves(terminal, "444444"));
}

TEST_CASE_METHOD(Seated, "digits that are no column drop nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("089");
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "the digits inside a function key or an Alt key drop nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type(GENERATE("\x1b[15~", "\x1b[1;2P", "\0333"));
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "a paste drops nothing, and its Ctrl-C ends nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type(pasted("123\r\x03"));
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "a click while a command is typed drops nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("load 1" + click_on_column_4);
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "digits and clicks on a page drop nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("help\r");
    REQUIRE(terminal.shows("Back: Enter"));
    terminal.type("12" + click_on_column_4);
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "a paste that is too long for a command is refused") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type(pasted(std::string(2000, '1')));
    REQUIRE(terminal.shows("too long"));
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "a change of First asks first, and no keeps the game") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("first alden\r");
    REQUIRE(terminal.shows("(y/n)"));
    terminal.type("no\r");
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "a digit at a question drops nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("first alden\r3n");
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "yes to a change of First starts again") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("first alden\ryes\r");
    CHECK(terminal.shows("[First: alden =]"));
    CHECK(has_moves(terminal, "4"));
}

TEST_CASE_METHOD(Seated, "a command may be cut short, or finished by Tab") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type(GENERATE("f a\r", "fi\ta\t\r"));
    CHECK(terminal.shows("Start again with alden"));
    CHECK(terminal.shows("first? (y/n)"));
}

TEST_CASE_METHOD(
    Seated, "he waits while the focus is away, and the click that brings it back drops nothing") {
    Pty terminal(*this, game);
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("4\x1b[O");
    REQUIRE(terminal.shows("waits for you"));
    terminal.type(GENERATE("\x1b[I\x1b[<0;22;12M", "\x1b[<0;22;12M\x1b[I", "~"));
    CHECK(terminal.shows("Your turn."));
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "suspending gives the terminal back, and he plays on return") {
    Pty terminal(*this, "set -m; fourinarow --pace 0; echo \"stopped $?\"; read; fg");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("4\x1b[O");
    REQUIRE(terminal.shows("waits for you"));
    terminal.type("\x1a");
    REQUIRE(terminal.shows("stopped 148"));
    CHECK(terminal.is_restored());
    CHECK(terminal.shows("Alden's turn."));
    terminal.type("\n");
    CHECK(terminal.shows("Your turn."));
    terminal.type("q\r");
    CHECK(terminal.finish() == 0);
    CHECK(terminal.is_restored());
}

TEST_CASE_METHOD(Seated, "however it ends, the terminal is as it was and the grid stays") {
    const auto [typed, signal, status] =
        GENERATE(table<std::string, int, int>({{"quit\r", 0, 0},
                                               {"\x04", 0, 0},
                                               {"\x03", 0, 128 + SIGINT},
                                               {"", SIGTERM, 128 + SIGTERM},
                                               {"", SIGHUP, 128 + SIGHUP}}));
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    REQUIRE_FALSE(terminal.is_restored());
    terminal.type(typed);
    terminal.send_signal(signal);
    CHECK(terminal.finish() == status);
    CHECK(terminal.is_restored());
    CHECK_THAT(terminal.screen(), has("|(O)|") && has("fourinarow play 44\n"));
}

TEST_CASE_METHOD(Seated, "with no alternate screen, the parting board has the screen to itself") {
    const auto screen_left = [&](bool has_alternate_screen) {
        Pty terminal(*this, game + "44 --no-count");
        if (!has_alternate_screen) {
            terminal.lose_alternate_screen();
        }
        REQUIRE(terminal.shows("Your turn."));
        terminal.type("\x04");
        REQUIRE(terminal.finish() == 0);
        return terminal.screen();
    };
    CHECK(screen_left(false) == screen_left(true));
}

TEST_CASE_METHOD(Seated, "it ends when the terminal goes") {
    Pty terminal(*this, game);
    REQUIRE(terminal.shows("Your turn."));
    terminal.hang_up();
    CHECK(terminal.finish() == 128 + SIGHUP);
}

TEST_CASE_METHOD(Seated, "a window too small says so and loses nothing") {
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("Your turn."));
    terminal.resize(30, 10);
    REQUIRE(terminal.shows("too small"));
    terminal.resize(40, 20);
    REQUIRE(terminal.shows("(O)"));
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "it is ASCII by default, and NO_COLOR is honoured") {
    Pty terminal(*this, "NO_COLOR=1 " + game + "44");
    REQUIRE(terminal.shows("Your turn."));
    CHECK_THAT(terminal.output(), !has("38;5") && !has("\xE2"));
}

TEST_CASE_METHOD(Seated, "the unicode style draws with half blocks in colour") {
    Pty terminal(*this, "TERM=xterm-256color " + game + "44 --style unicode");
    REQUIRE(terminal.shows("Your turn."));
    CHECK_THAT(terminal.output(), has("38;5") && has("▄"));
}

TEST_CASE_METHOD(Seated, "line mode at a terminal has a prompt and no cursor movement") {
    Pty terminal(*this,
                 GENERATE("TERM=dumb exec fourinarow", "exec fourinarow --plain --color never"));
    REQUIRE(terminal.shows("\n>"));
    terminal.type("4\nmo\n\x04");
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.screen(), has("> 44\n") || has("\n44\n"));
    CHECK_THAT(terminal.output(), !has("\x1b"));
}

TEST_CASE_METHOD(Seated, "a person's mistake in line mode is no failure") {
    Pty terminal(*this, game + "--plain");
    REQUIRE(terminal.shows("\n>"));
    terminal.type("nonsense\n\x04");
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.output(), has("unknown command"));
}

TEST_CASE_METHOD(Seated, "line mode asks a person before it clears a game") {
    Pty terminal(*this, game + "44 --plain");
    REQUIRE(terminal.shows("\n>"));
    terminal.type("first alden\nn\n");
    CHECK(terminal.shows("(y/n) The game goes on."));
}

TEST_CASE_METHOD(Seated, "in line mode, an answer is kept apart from the next command") {
    Pty terminal(*this, game + "4435 --plain");
    REQUIRE(terminal.shows("\n>"));
    terminal.type(GENERATE("first alden\nno\nexit\n", "first alden\nexit\n"));
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.output(), has("fourinarow play 4435\r\n") && !has("unknown command"));
}

TEST_CASE_METHOD(Seated, "long work shows progress at a terminal, and Ctrl-C stops it") {
    // Neither job ends by itself, however quick the machine is. The table is too small to spare
    // the solver its search when the same position comes again. Short openings are few, so the
    // match starts at once, however slow the machine is.
    const auto [script, progress] = GENERATE(table<std::string, std::string>(
        {{"solve --no-book --hash 1 < <(yes start) > /dev/null", "million positions"},
         {"match level-8 level-8 --games 10000000 --opening 2", "/10000000"}}));
    Pty terminal(*this, "exec fourinarow " + script);
    REQUIRE(terminal.shows(progress));
    terminal.type("\x03");
    CHECK(terminal.finish() == 128 + SIGINT);
}

TEST_CASE_METHOD(Seated, "in play, Ctrl-C stops only the search") {
    Pty terminal(*this, game + std::string(hard_game) + " --opponent human");
    REQUIRE(terminal.shows("Gold's turn."));
    terminal.type("hint\r\x03");
    CHECK(terminal.shows("search was stopped"));
    CHECK(has_moves(terminal, std::string(hard_game)));
}

TEST_CASE_METHOD(Seated, "any other signal that ends it gives the terminal back") {
    const int signal = GENERATE(SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGXCPU);
    Pty terminal(*this, "ulimit -c 0; " + game);
    REQUIRE(terminal.shows("Your turn."));
    terminal.send_signal(signal);
    CHECK(terminal.finish() == 128 + signal);
    CHECK(terminal.is_restored());
}

TEST_CASE_METHOD(Seated, "a window that is closed loses nothing, and play alone starts afresh") {
    Pty first(*this, game + "--opponent wary --first alden");
    REQUIRE(first.shows("Your turn."));
    first.type("3");
    REQUIRE(has_moves(first, "434"));
    first.hang_up();
    first.finish();
    Pty afresh(*this, game);
    REQUIRE(afresh.shows("[Opponent: alden @]"));
    afresh.type("quit\r");
    afresh.finish();
    Pty second(*this, "exec fourinarow");
    CHECK(second.shows("[First: alden =]"));
    CHECK(second.shows("[Opponent: wary @]"));
    CHECK(has_moves(second, "434"));
}

TEST_CASE_METHOD(Seated, "an old game can be stepped through, and the game in hand waits") {
    run("fourinarow play <<< 4334312; fourinarow play <<< 4334312");
    Pty terminal(*this, game + "44");
    REQUIRE(terminal.shows("2 wins in a"));
    terminal.type("games\r");
    REQUIRE(terminal.shows("you beat"));
    terminal.type("\r\x1b[D\x1b[D\x1b[C");
    CHECK(terminal.shows("Move 12 of 13"));
    terminal.type("stop\r");
    CHECK(has_moves(terminal, "44"));
}

TEST_CASE_METHOD(Seated, "a terminal is sent only as many colours as it claims") {
    const auto [environment, colours] =
        GENERATE(table<std::string, int>({{"TERM=xterm-256color", 256},
                                          {"TERM=screen.xterm-256color", 256},
                                          {"TERM=xterm-kitty", 256},
                                          {"TERM=xterm COLORTERM=truecolor", 256},
                                          {"TERM=linux", 16},
                                          {"TERM=rxvt-unicode COLORTERM=rxvt", 16},
                                          {"TERM=unheard-of", 16},
                                          {"TERM=xterm-mono COLORTERM=truecolor", 0},
                                          {"TERM=vt100", 0}}));
    INFO(environment);
    Pty terminal(*this, environment + ' ' + game + "44");
    REQUIRE(terminal.shows("Your turn."));
    CHECK(contains(terminal.output(), "48;5;") == (colours == 256));
    CHECK(contains(terminal.output(), ";44m") == (colours == 16));
}

TEST_CASE_METHOD(Seated, "after a fresh start, undo brings back the game that was saved") {
    run("fourinarow play --continue <<< 43");
    Pty terminal(*this, game + "--opponent easy");
    REQUIRE(terminal.shows("Undo returns"));
    terminal.type("1<<");
    CHECK(has_moves(terminal, "4435"));
}

TEST_CASE_METHOD(Seated, "leaving straight after a new game prints how to resume the old one") {
    Pty terminal(*this, game + "4435");
    REQUIRE(terminal.shows("Your turn."));
    terminal.type("+\x04");
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.screen(), has("fourinarow play 4435\n"));
}

TEST_CASE_METHOD(Seated, "in line mode, a person picks from a numbered list by its number") {
    Pty terminal(*this, game + "--plain");
    REQUIRE(terminal.shows("\n>"));
    terminal.type("learn\n13\nlearn\n3\nstop\n3\n\x04");
    CHECK(terminal.finish() == 0);
    CHECK_THAT(terminal.output(),
               has("the list goes from 1 to 12") && has("Lesson 3:") && has("fourinarow play 34"));
}

}  // namespace
}  // namespace fourinarow::test
