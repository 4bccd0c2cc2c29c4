#include "play/commands/verbs.hpp"
#include "play/drills/course.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"
#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow::test {
namespace {

/// Whether `shown` has all the words of `wanted`, however they were wrapped.
bool has_words_in_order(const std::string& shown, const std::string& wanted) {
    const std::string plain = without_colour_codes(wanted);
    std::size_t place = 0;
    for (const std::string_view word : split(plain, " \n")) {
        place = shown.find(word, place);
        if (place == std::string::npos) {
            return false;
        }
        place += word.size();
    }
    return true;
}

struct Window {
    ScreenSize size;
    Appearance appearance;
};

const std::vector<Window> promised_windows = {
    {{40, 20}, Appearance::Ascii},   {{80, 24}, Appearance::Ascii},
    {{160, 50}, Appearance::Ascii},  {{40, 20}, Appearance::Unicode},
    {{80, 24}, Appearance::Unicode}, {{160, 50}, Appearance::Unicode}};

struct Fitting : Screen {
    void use(const Window& window) {
        size = window.size;
        session.set_appearance(window.appearance);
    }

    /// Enters each of the `lines`, and checks every window after it.
    void check_each(std::string_view lines) {
        for (const std::string_view line : split(lines, "\n")) {
            send({Event::Kind::Paste, 0, {}, std::string(line)});
            press(keys::enter);
            INFO("after " << line);
            check_every_window();
        }
    }

    void check_every_window() {
        const View& view = input.scene().view;
        std::vector<std::string> parts = {
            std::holds_alternative<OwnGameView>(view.mode) ? "" : heading_of(view), note()};
        for (const Button& button : view.buttons) {
            parts.push_back(button.label);
        }
        for (const Window& window : promised_windows) {
            use(window);
            check_shows(parts);
            // A note that is too long for its place would become a page, and hide the board.
            REQUIRE(state.overlay() == nullptr);
        }
    }

    void check_shows(const std::vector<std::string>& parts) {
        const Frame& frame = look();
        const std::string shown = text_of(frame);
        INFO(shown);
        CHECK_FALSE(frame.is_too_small);
        CHECK_FALSE(frame.canvas.has_overflowed());
        for (const std::string& part : parts) {
            INFO(part);
            CHECK(has_words_in_order(shown, part));
        }
    }
};

TEST_CASE_METHOD(Fitting, "a game, its hints and its plans fit every window") {
    check_each(
        "4\nplan\n3343\nthreats\nhint\nhint\nhint\nplan\nhint on\nthreats on\nplan "
        "step\nnext\nplan ahead\nplan ahead\n"
        "plan practise\n7\nplan beat\nstop\n12\nnonsense\nopponent excel-two\nfirst alden");
}

TEST_CASE_METHOD(Fitting, "a review fits every window, at each move of a long game") {
    check_each("load 14336441346316466633471115577555577722\nreview");
    while (game().size() > 1) {
        press(keys::left);
        check_every_window();
    }
    check_each("retry\n7");
}

TEST_CASE_METHOD(Fitting, "puzzles fit every window") {
    check_each(
        "puzzle zugzwang\nhint\nhint\nhint\nplan\nanswer\npuzzle forcing\n1\nanswer\npuzzle "
        "failed");
}

TEST_CASE_METHOD(Fitting, "each step of every lesson fits every window") {
    for (int number = 1; const Lesson& lesson : course()) {
        check_each("learn " + std::to_string(number++));
        for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
            check_each("next\nanswer");
        }
    }
}

TEST_CASE_METHOD(Fitting, "every item of a list can be read whole in every window") {
    use(GENERATE(from_range(promised_windows)));
    for (const Verb verb :
         {Verb::Menu, Verb::Opponent, Verb::Learn, Verb::Puzzles, Verb::Style, Verb::Pace}) {
        const Choices list = std::get<Choices>(*respond(session, {verb}));
        state.request(Request{verb});
        press(keys::home);
        for (const Choices::Item& item : list.items) {
            check_shows(
                {list.title, "> " + item.name + ' ' + item.summary, capitalised(item.detail)});
            press(keys::down);
        }
        press(keys::escape);
    }
}

TEST_CASE_METHOD(Fitting, "a page can be read to its end in every window") {
    use(GENERATE(from_range(promised_windows)));
    type("43");
    for (const Verb verb : {Verb::Help, Verb::Rules, Verb::Why, Verb::Describe}) {
        const std::string page = std::get<Page>(*respond(session, {verb})).text;
        state.request(Request{verb});
        std::string seen;
        for (look(); state.overlay() != nullptr; press(' ')) {
            CHECK_FALSE(look().canvas.has_overflowed());
            seen += text();
        }
        INFO(seen);
        CHECK(has_words_in_order(seen, page));
    }
}

TEST_CASE_METHOD(Fitting,
                 "a puzzle shows its goal in every window, and not your usual opponent or count") {
    use(GENERATE(from_range(promised_windows)));
    type("puzzle 3\r");
    CHECK_THAT(text(), has("win in 3") && !has("lden") && !has("Draws"));
}

}  // namespace
}  // namespace fourinarow::test
