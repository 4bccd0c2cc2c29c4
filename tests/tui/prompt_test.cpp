#include "tui/prompt.hpp"

#include "support/catch.hpp"
#include "tui/key_decoder.hpp"

namespace fourinarow::test {
namespace {

/// The line after the terminal has sent `bytes`, with a bar where the cursor is.
std::string line_after(Prompt& prompt, const std::string& bytes) {
    for (const Event& event : KeyDecoder().feed(bytes, {})) {
        prompt.press(event.key);
    }
    return std::string(prompt.text()).insert(prompt.cursor(), "|");
}

std::string ctrl(char letter) {
    return {control(letter)};
}

TEST_CASE("each editing key does what it does in a shell") {
    const auto [name, key, line] = GENERATE(table<std::string, std::string, std::string>(
        {{"a letter", "x", "load 44x|53"},    {"Left", "\x1b[D", "load 4|453"},
         {"Ctrl-B", ctrl('b'), "load 4|453"}, {"Right", "\x1b[C", "load 445|3"},
         {"Ctrl-F", ctrl('f'), "load 445|3"}, {"Home", "\x1b[H", "|load 4453"},
         {"Home", "\x1b[1~", "|load 4453"},   {"Ctrl-A", ctrl('a'), "|load 4453"},
         {"End", "\x1b[F", "load 4453|"},     {"End", "\x1b[4~", "load 4453|"},
         {"Ctrl-E", ctrl('e'), "load 4453|"}, {"Backspace", "\x7f", "load 4|53"},
         {"Ctrl-H", ctrl('h'), "load 4|53"},  {"Delete", "\x1b[3~", "load 44|3"},
         {"Ctrl-D", ctrl('d'), "load 44|3"},  {"Ctrl-K", ctrl('k'), "load 44|"},
         {"Ctrl-U", ctrl('u'), "|"},          {"Ctrl-W", ctrl('w'), "load |53"},
         {"Ctrl-T", ctrl('t'), "load 454|3"}, {"Ctrl-G", ctrl('g'), "load 44|53"}}));
    Prompt prompt;
    REQUIRE(line_after(prompt, "load 4453" + ctrl('b') + ctrl('b')) == "load 44|53");
    INFO(name);
    CHECK(line_after(prompt, key) == line);
}

TEST_CASE("editing stops at the ends of the line") {
    Prompt prompt;
    CHECK(line_after(prompt, "why" + ctrl('f') + ctrl('d') + ctrl('k')) == "why|");
    CHECK(line_after(prompt, ctrl('a') + ctrl('b') + ctrl('h') + ctrl('w') + ctrl('t')) == "|why");
}

TEST_CASE("Ctrl-W cuts a word with the spaces after it, and Ctrl-Y puts it back") {
    Prompt prompt;
    CHECK(line_after(prompt, "hint on  " + ctrl('w')) == "hint |");
    CHECK(line_after(prompt, ctrl('a') + ctrl('y')) == "on  |hint ");
}

TEST_CASE("Up and Down go through the history, and back to what was being typed") {
    const auto [up, down] =
        GENERATE(table<std::string, std::string>({{"\x1b[A", "\x1b[B"}, {ctrl('p'), ctrl('n')}}));
    Prompt prompt;
    for (const char* line : {"why", "hint", "hint", " "}) {
        prompt.insert(line);
        prompt.submit();
    }
    CHECK(line_after(prompt, "und" + up) == "hint|");
    CHECK(line_after(prompt, up) == "why|");
    CHECK(line_after(prompt, up) == "why|");
    CHECK(line_after(prompt, down) == "hint|");
    CHECK(line_after(prompt, down + down) == "und|");
}

TEST_CASE("the line holds only printable ASCII, and no more than the longest paste") {
    Prompt prompt;
    prompt.insert("4\x1b\n5");
    CHECK(prompt.text() == "4  5");
    prompt.insert(std::string(longest_paste, '1'));
    prompt.press('2');
    CHECK(prompt.text().size() == longest_paste);
}

TEST_CASE("Tab goes by the commands that apply") {
    Prompt prompt;
    prompt.insert("n");
    CHECK(prompt.complete({.mode = SteppingView()}).empty());
    CHECK(prompt.text() == "next ");
}

TEST_CASE("Tab finishes commands and their arguments") {
    Prompt prompt;
    prompt.insert("op");
    CHECK(prompt.complete(View()).empty());
    prompt.insert("ex");
    CHECK(prompt.complete(View()).size() == 2);
    CHECK(prompt.text() == "opponent excel");
}

}  // namespace
}  // namespace fourinarow::test
