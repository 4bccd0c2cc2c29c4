#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/screen.hpp"
#include "tui/panels.hpp"
#include "util/text.hpp"

namespace fourinarow::test {
namespace {

/// The numbers in the foot of the rack, as they are spaced at 80 by 24.
const std::string usual_foot = "1      2      3      4      5      6      7";
const std::string small_foot = "1    2    3    4    5    6    7";

TEST_CASE_METHOD(Screen, "the menu, the ladder and a question leave the board where it was") {
    type("4", Milliseconds(1000));
    const Point foot = place_of(usual_foot);
    type(GENERATE("/", "@", "=", "style\r", "first alden\r"));
    REQUIRE(state.overlay() != nullptr);
    CHECK(place_of(usual_foot) == foot);
    CHECK_THAT(text(), has("(O)"));
}

TEST_CASE_METHOD(Screen, "a wide list stands beside a smaller board") {
    type("puzzles\r");
    CHECK_THAT(text(), has("puzzle daily") && has(small_foot));
}

TEST_CASE_METHOD(Screen, "a click on the board beside a list closes it, and drops nothing") {
    const Point foot = place_of(usual_foot);
    press('/');
    click(foot);
    CHECK(state.overlay() == nullptr);
    CHECK(game().size() == 0);
}

TEST_CASE_METHOD(Screen, "a note too long for the smallest window scrolls under the board") {
    size = smallest_screen;
    state.tell(repeated("Many words. ", 80) + "The end.");
    CHECK_THAT(text(), has(small_foot) && has("Many words.") && !has("The end."));
    type("  ");
    CHECK_THAT(text(), has(small_foot) && has("end."));
}

TEST_CASE_METHOD(Screen, "a line break in a note starts a new paragraph") {
    size = GENERATE(ScreenSize{40, 20}, ScreenSize{80, 24}, ScreenSize{200, 60});
    state.tell("One thought.\nAnother.");
    const Point first = place_of("One thought.");
    CHECK(place_of("Another.") == Point{first.x, first.y + 2});
}

TEST_CASE_METHOD(Screen, "a long note beside the board is parted between its sentences") {
    state.tell("One. Two, " + repeated("and on, ", 10) + "ends. Three starts afresh here.");
    CHECK(place_of("Two,").y == place_of("One.").y);
    CHECK(place_of("Three") == Point{place_of("One.").x, place_of("ends.").y + 2});
}

TEST_CASE_METHOD(Screen, "a puzzle lists none of the moves that made it") {
    type(GENERATE("puzzle 2\r", "puzzle 3\r", "puzzle 4\r", "learn 4\r\r"));
    const int given = game().size();
    CHECK(moves_panel(input.scene(), 30).empty());
    type("plan step\r");
    CHECK(moves_panel(input.scene(), 30).empty());

    press(keys::right);
    const TextRows panel = moves_panel(input.scene(), 30);
    REQUIRE(panel.size() == 2);
    const std::string turn = without_colour_codes(panel.back().text);
    const std::vector<std::string_view> words = split(turn);
    REQUIRE(words.size() == 2);
    CHECK(words.back() == '>' + moves().substr(static_cast<std::size_t>(given)));
}

TEST_CASE_METHOD(Screen, "the default style sends nothing but ASCII") {
    size = GENERATE(ScreenSize{40, 20}, ScreenSize{80, 24}, ScreenSize{200, 60});
    for (const char* line : {"load 4455", "plan", "opponent", "load 14142474", "review"}) {
        type(std::string(line) + '\r');
        const std::string bytes = look().canvas.changes_from({});
        CHECK(std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; }));
    }
}

TEST_CASE("typing the label of any button makes its request") {
    const std::string start = GENERATE("43", "1127", "1127review\r", "load 4455\rplan\r",
                                       "learn 1\r", "puzzle 1\ranswer\r");
    Screen first;
    first.type(start);
    std::vector<Button> buttons = first.input.scene().surround.usual_buttons;
    buttons.insert(buttons.end(), first.input.scene().view.buttons.begin(),
                   first.input.scene().view.buttons.end());
    // A label of one character is a key, which needs no Enter.
    std::erase_if(buttons, [](const Button& button) { return button.label.size() <= 1; });
    for (const Button& button : buttons) {
        INFO(button.label << " after " << start);
        Screen typed;
        typed.type(start + button.label + '\r');
        Screen requested;
        requested.type(start);
        requested.state.request(button.request);
        CHECK(typed.text() == requested.text());
    }
}

}  // namespace
}  // namespace fourinarow::test
