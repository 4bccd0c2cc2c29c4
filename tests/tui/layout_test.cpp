#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/screen.hpp"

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
