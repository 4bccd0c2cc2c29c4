#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/screen.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("a disc falls, he pauses, and keys typed meanwhile keep their order") {
    Screen screen(at_a_terminal({}, Milliseconds(480)));
    screen.type("43");
    for (int row = row_count - 1; row >= 0; --row) {
        screen.look();
        CHECK(screen.state.scene().board.gold == bit_of({Column::at(3), row}));
        screen.now = screen.state.deadline().value();
    }
    screen.input.advance(screen.now - Milliseconds(1), {});
    CHECK(screen.game() == game_of("4"));
    for (; screen.state.deadline(); screen.look()) {
        screen.now = *screen.state.deadline();
    }
    CHECK(screen.game() == game_of("4435"));
}

TEST_CASE_METHOD(Screen,
                 "Enter is passed over straight after a digit, and starts a new game later") {
    const int delay = GENERATE(100, 2000);
    type("4334312");
    now += Milliseconds(delay);
    type("\r");
    CHECK(game().is_over() == (delay == 100));
}

TEST_CASE_METHOD(Screen, "a double click is one drop, and two clicks are two") {
    const int delay = GENERATE(150, 900);
    click({40, 10});
    now += Milliseconds(delay);
    click({40, 10});
    CHECK(game().size() == (delay == 150 ? 2 : 4));
}

TEST_CASE_METHOD(Screen, "a new game, a change of First and a change of opponent can be undone") {
    type("43");
    type(GENERATE("+", "new\r", "=\x0e\r", "@\x0e\r", "opponent excel\ry"));
    REQUIRE(game().size() < 2);
    type("<");
    CHECK(game() == game_of("4435"));
    CHECK(session.own_game().setup() == Setup());
}

TEST_CASE_METHOD(Screen, "drop keys are quiet while a list is open, and Escape closes it") {
    type(GENERATE("@", "="));
    CHECK_THAT(text(), has("Esc: back"));
    type("45\x1b");
    CHECK(game().size() == 0);
    CHECK_THAT(text(), has("Your turn."));
}

TEST_CASE_METHOD(Screen, "an opponent is picked from a list by clicks") {
    click(place_of("Opponent:"));
    now += Milliseconds(900);
    click(place_of("human"));
    CHECK(session.own_game().setup().partner.is_person());
    type("=");
    size = {100, 24};  // The list then has room for its items on one line each.
    CHECK_THAT(text(), has("Red first, Gold second"));
}

TEST_CASE_METHOD(Screen, "new at a question starts a new game, and leaves nothing typed") {
    type("4first alden\rnew\r");
    CHECK(game().size() == 0);
    CHECK(session.own_game().setup() == Setup());
    CHECK(input.scene().prompt.empty());
}

TEST_CASE_METHOD(Screen, "a disc hangs over the column under the mouse, and its square is marked") {
    const Point foot = place_of("2      3");
    send({Event::Kind::Hover, 0, foot, {}});
    CHECK(input.scene().hanging_column == Column::at(1));
    CHECK(look().canvas.row(foot.y - 2).at(static_cast<std::size_t>(foot.x)) == 'v');
}

TEST_CASE_METHOD(Screen, "only what changed is written") {
    size = {200, 60};
    const Canvas before = look().canvas;
    CHECK(look().canvas.changes_from(before).empty());
    type({&keys::left, 1});
    CHECK(look().canvas.changes_from(before).size() * 10 < before.changes_from({}).size());
}

TEST_CASE_METHOD(Screen, "a message too long for its place becomes a page") {
    size = smallest_screen;
    type("load 44 53\r");
    CHECK_THAT(text(), has("as one run"));
}

TEST_CASE("in a window of any shape nothing overflows, and the main controls are there") {
    Screen screen(at_a_terminal({Opponent::ExcelTwo, Side::Red}));
    screen.size = GENERATE(ScreenSize{40, 20}, ScreenSize{40, 60}, ScreenSize{73, 24},
                           ScreenSize{120, 40}, ScreenSize{200, 20}, ScreenSize{200, 60});
    for (const char* control : {"[Menu /]", "[New game +]", "[Undo <]", "[Hint !]"}) {
        CHECK_THAT(screen.text(), has(control));
    }
    for (const std::string line :
         {"4", "why", "help", "rules", "opponent", "nonsense", "load 76654554344", "4",
          "load 211131416572345677654327654322", "hint", "hint 3", "review", "step 29", "retry",
          "puzzle 2", "answer", "first you"}) {
        screen.type(line + '\r');
        INFO(line << '\n' << screen.text());
        CHECK_FALSE(screen.look().canvas.has_overflowed());
    }
}

TEST_CASE_METHOD(Screen, "hints come by degrees, and start again after a drop") {
    type("112!");
    CHECK_THAT(note(), has("threatens") && !has("4"));
    type("!");
    CHECK_THAT(note(), has("lay 4"));
    CHECK_THAT(text(), !has("L13"));
    type("!");
    CHECK_THAT(text(), has("L13"));
    type("4!");
    CHECK_THAT(note(), !has("Play "));
    CHECK_FALSE(input.scene().view.advice.scores);
}

TEST_CASE_METHOD(Screen, "review is the board, with keys to step, to jump and to try again") {
    type("1127review\r");
    CHECK_THAT(text(), has("move 7 of 8") && has("Move 1 ") && has("O can win"));
    press(keys::right);
    CHECK_THAT(note(), has("Alden won at move 8"));
    press(keys::left);
    CHECK_THAT(note(), has("You lost this game at move 7"));
    CHECK(mark_on(input.scene().board, {Column::at(3), 3}) != nullptr);
    press(keys::up);
    CHECK_THAT(note(), has("Move 1: "));
    press(keys::down);
    type("\r4");
    CHECK(moves() == "14142444");
    type("\x1b");
    CHECK(game() == game_of("14142474"));
}

TEST_CASE_METHOD(Screen, "Enter after a puzzle sets the next") {
    type("puzzle 2\ranswer\r");
    REQUIRE(game().is_over());
    type("\r");
    CHECK_THAT(text(), has("Win in 2."));
}

}  // namespace
}  // namespace fourinarow::test
