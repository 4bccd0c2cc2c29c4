#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/screen.hpp"

namespace fourinarow::test {
namespace {

/// The screen asks whether to start again with Alden first.
struct AtAQuestion : Screen {
    AtAQuestion() { type("4first alden\r"); }

    [[nodiscard]] bool has_started_again() const {
        return session.activity().played().setup.first == Side::Red;
    }
};

TEST_CASE_METHOD(AtAQuestion, "an answer neither takes from the next command nor adds to it") {
    const std::string answer =
        GENERATE("n", "n\r", "no", "no\r", "NO\r", "y", "y\r", "yes", "yes\r");
    const std::string command = GENERATE("exit", "stats", "opponent", "new", "next", "skip");
    const Milliseconds pause(GENERATE(0, 2000));
    INFO(answer << ", then " << command << " after " << pause.count() << " ms");
    type(answer, Milliseconds(150));
    pass(pause);
    type(command, Milliseconds(150));
    CHECK(prompt() == command);
    CHECK(has_started_again() == answer.starts_with('y'));
    CHECK(moves() == (answer.starts_with('y') ? "4" : "44"));
}

TEST_CASE_METHOD(AtAQuestion, "a command in place of an answer is a no, and is typed whole") {
    const std::string command = GENERATE("exit", "stats", "new", "next");
    type(command);
    CHECK(prompt() == command);
    CHECK_FALSE(has_started_again());
}

TEST_CASE_METHOD(AtAQuestion, "a question can be answered by a click") {
    const std::string button = GENERATE("[Yes]", "[No]");
    click(place_of(button));
    CHECK(has_started_again() == (button == "[Yes]"));
    CHECK_THAT(text(), !has("(y/n)"));
}

TEST_CASE("a key that is held down is one drop") {
    Screen screen(at_a_terminal({}, Milliseconds(GENERATE(0, 400))));
    const std::string key = GENERATE("4", "\r", " ");
    const Milliseconds delay(GENERATE(200, 660));
    const Milliseconds gap(GENERATE(15, 40, 100));
    screen.type(key, delay);
    screen.type(repeated(key, 12), gap);
    screen.pass(Milliseconds(5000));
    CHECK(screen.moves() == "44");
}

TEST_CASE_METHOD(Screen, "a key that was held can be pressed again") {
    type("4", Milliseconds(500));
    type("44444", Milliseconds(30));
    pass(Milliseconds(300));
    type("4", Milliseconds(300));
    CHECK(moves() == "4444");
}

TEST_CASE("every digit that is typed on purpose is a drop, however quickly") {
    Screen screen(at_a_terminal({}, Milliseconds(GENERATE(0, 400))));
    screen.type("4334312", Milliseconds(GENERATE(0, 30, 80, 200)));
    screen.pass(Milliseconds(10'000));
    CHECK(screen.moves() == "4435344433122");
}

TEST_CASE_METHOD(Screen, "one column can be tapped three times running") {
    type("444", Milliseconds(150));
    CHECK(moves() == "444444");
}

TEST_CASE_METHOD(Screen, "a digit repeats as usual in a command") {
    type("load 1", Milliseconds(500));
    type("1111", Milliseconds(30));
    CHECK(prompt() == "load 11111");
}

TEST_CASE_METHOD(Screen, "the keys marked 1 to 7 on a French keyboard say how to drop a disc") {
    for (const Event& event :
         KeyDecoder().feed(GENERATE("&", "é", "\"", "'", "(", "-", "è"), now)) {
        send(event);
    }
    CHECK_THAT(note(), has("To drop a disc") && has("Shift"));
    CHECK(prompt().empty());
    press('4');
    CHECK(moves() == "44");
}

TEST_CASE("he waits for as long as the focus is away") {
    Screen screen(at_a_terminal({}, Milliseconds(400)));
    screen.press('4');
    screen.send({Event::Kind::FocusOut, 0, {}, {}});
    screen.pass(Milliseconds(60'000));
    CHECK(screen.moves() == "4");
    CHECK_FALSE(screen.input.deadline());
    screen.send({Event::Kind::FocusIn, 0, {}, {}});
    screen.pass(Milliseconds(400));
    CHECK(screen.moves() == "44");
}

TEST_CASE_METHOD(Screen, "Up recalls the last command, and Escape clears it") {
    type("moves\r");
    press(keys::up);
    CHECK(prompt() == "moves");
    press(keys::escape);
    CHECK(prompt().empty());
}

TEST_CASE_METHOD(Screen, "Ctrl-D deletes in a command, and leaves only from an empty line") {
    type("x");
    press(keys::home);
    press(control('d'));
    CHECK(prompt().empty());
    CHECK_FALSE(state.last_response());
    press(control('d'));
    CHECK(std::holds_alternative<Quit>(state.last_response().value()));
}

TEST_CASE("a line that was cut whole can be put back") {
    Screen screen;
    screen.type("plan step\x15");
    REQUIRE(screen.prompt().empty());
    screen.press('\x19');
    CHECK(screen.prompt() == "plan step");
}

}  // namespace
}  // namespace fourinarow::test
