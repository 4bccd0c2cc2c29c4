#include <algorithm>

#include "play/commands/verbs.hpp"
#include "support/catch.hpp"
#include "support/screen.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

Choices list_for(Verb verb) {
    return Sitting().ask<Choices>(verb);
}

TEST_CASE_METHOD(Screen, "the menu opens by its key, its word or a click, at any size") {
    size = GENERATE(ScreenSize{40, 20}, ScreenSize{80, 24}, ScreenSize{160, 50});
    const std::string keys = GENERATE("/", "menu\r", "");
    type(keys);
    if (keys.empty()) {
        click(place_of("[Menu"));
    }
    CHECK_THAT(text(), has("The ladder") && has("Lessons"));
    press(keys::escape);
    CHECK_THAT(text(), has("Your turn.") && !has("Lessons"));
}

TEST_CASE("the menu leads to all that a player can do") {
    const Choices menu = list_for(Verb::Menu);
    const std::string word = GENERATE("new", "opponent", "learn", "train", "puzzles", "review",
                                      "games", "stats", "style", "pace", "rules", "quit");
    CHECK(std::ranges::count(menu.items, word, &Choices::Item::summary) == 1);
}

TEST_CASE("each entry of the menu does what its word does, by keys and by a click") {
    const Choices menu = list_for(Verb::Menu);
    for (std::size_t place = 0; place < menu.items.size(); ++place) {
        const Choices::Item& entry = menu.items[place];
        INFO(entry.name);
        Screen typed;
        typed.type("43343" + entry.summary + '\r');

        Screen picked;
        picked.type("43343/");
        picked.pass(Milliseconds(1000));
        picked.type(std::string(place, keys::down) + '\r');
        CHECK(picked.text() == typed.text());

        Screen clicked;
        clicked.type("43343/");
        clicked.click(clicked.place_of(entry.name + "  "));
        CHECK(clicked.text() == typed.text());
    }
}

TEST_CASE_METHOD(Screen, "in a small window, the rest of the menu is a click away") {
    size = smallest_screen;
    press('/');
    click(place_of("more..."));
    click(place_of("Quit"));
    CHECK(std::holds_alternative<Quit>(state.last_response().value()));
}

TEST_CASE_METHOD(Screen, "an Enter that habit adds to the menu's key picks nothing") {
    type("4/\r");
    CHECK(state.overlay() != nullptr);
    CHECK(moves() == "44");
}

TEST_CASE_METHOD(Screen, "a command that is typed over the menu closes it") {
    type("/moves");
    CHECK(prompt() == "moves");
    CHECK(state.overlay() == nullptr);
}

TEST_CASE_METHOD(Screen, "a style that is picked from its list is shown at once") {
    type("4style\r");
    CHECK_THAT(text(), has("> ascii"));
    press(keys::down);
    press(keys::enter);
    const std::string shown = text();
    CHECK(std::ranges::any_of(shown, [](char byte) { return (byte & 0x80) != 0; }));
    CHECK(moves() == "44");
}

TEST_CASE_METHOD(Screen, "a pace that is picked from its list holds from the next drop") {
    type("pace\r");
    click(place_of("1000 ms"));
    press('4');
    pass(Milliseconds(999));
    CHECK(moves() == "4");
    pass(Milliseconds(500));
    CHECK(moves() == "44");
}

TEST_CASE_METHOD(Screen, "the ladder is listed from its top, with Alden in his place") {
    press('@');
    int row = 0;
    for (const char* words : {"The ladder", "perfect", "level-8", "level-5", "alden", "level-4",
                              "level-1", "Other players", "wary", "excel-two", "random", "human"}) {
        INFO(words << " in\n" << text());
        CHECK(place_of(words).y > row);
        row = place_of(words).y;
    }
}

TEST_CASE_METHOD(Screen, "the ladder marks whom you have beaten, and the rung above them") {
    press('@');
    CHECK(place_of("try next").y == place_of("level-1").y);
    type(
        "\x1b"
        "4334312@");
    CHECK(place_of("beaten").y == place_of("alden").y);
    CHECK(place_of("try next").y == place_of("level-5").y);
}

TEST_CASE("help has every command, under the heading of its task") {
    const std::string help = Sitting().ask<Page>(Verb::Help).text;
    for (const VerbRow& row : verb_rows()) {
        if (!row.name.empty()) {
            const std::size_t heading = help.find(std::string(row.task) + '\n');
            CHECK_THAT(help.substr(heading, help.find("\n\n", heading) - heading),
                       has('\n' + std::string(row.name) + ' '));
        }
    }
}

TEST_CASE("the seed is in the rules, and not in the screen's greeting") {
    PlayOptions options = at_a_terminal({Opponent::Excel});
    options.seed = 98765;
    Screen screen(options);
    screen.size = {160, 50};
    CHECK_THAT(screen.text(), !has("98765"));
    screen.type("rules\r");
    CHECK_THAT(screen.text(), has("98765"));
}

}  // namespace
}  // namespace fourinarow::test
