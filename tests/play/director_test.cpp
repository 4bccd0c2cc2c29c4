#include "fourinarow/moves.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "tui/input_handler.hpp"
#include "util/wrapping.hpp"

namespace fourinarow::test {
namespace {

PlayOptions uncounted(Setup setup = {}) {
    return {setup, 1, {}, false, std::nullopt};
}

TEST_CASE("a disc falls, he pauses, and keys typed meanwhile keep their order") {
    Host host(uncounted());
    ScreenState state(host, host.welcome(), Milliseconds(480));
    InputHandler input(state);
    Instant now;
    input.receive({Event::Kind::Key, '4', {}, {}}, now);
    input.receive({Event::Kind::Key, '3', {}, {}}, now);
    for (int row = row_count - 1; row >= 0; --row) {
        input.advance(now, {});
        CHECK(state.scene().board.yours == bit_of({Column::at(3), row}));
        now = state.deadline().value();
    }
    input.advance(now - Milliseconds(1), {});
    CHECK(host.session().game() == game_of("4"));
    for (; state.deadline(); input.advance(now, {})) {
        now = *state.deadline();
    }
    CHECK(host.session().game() == game_of("4435"));
}

TEST_CASE("Enter is passed over straight after a digit, and starts a new game later") {
    Host host(uncounted());
    ScreenState state(host, host.load({game_of("443534443312"), {}}), {});
    InputHandler input(state);
    const auto press = [&](char key, int milliseconds) {
        input.receive({Event::Kind::Key, key, {}, {}}, Instant(Milliseconds(milliseconds)));
        input.advance({}, {});
    };
    const int delay = GENERATE(100, 2000);
    press('2', 0);
    press(keys::enter, delay);
    CHECK(host.session().game().is_over() == (delay == 100));
}

TEST_CASE("a message too long for its place becomes a page") {
    Host host(uncounted());
    ScreenState state(host, host.welcome(), {});
    state.request("load 44 53");
    InputHandler(state).advance({}, smallest_screen);
    CHECK_THAT(state.scene().page, has("as one run"));
}

TEST_CASE("every screen fits its window") {
    const ScreenSize size =
        GENERATE(ScreenSize{40, 20}, ScreenSize{73, 30}, ScreenSize{74, 24}, ScreenSize{80, 24});
    Host host(uncounted({Opponent::ExcelTwo, Side::Alden}));
    ScreenState state(host, host.welcome(), {});
    for (const std::string line :
         {"4", "why", "help", "rules", "opponent", "nonsense", "load 76654554344", "4",
          "load 211131416572345677654327654322", "hint", "first you"}) {
        state.close_page();
        state.request(line);
        state.advance({}, true);
        const Frame frame = draw(state.scene(), size);
        INFO(line);
        CHECK(std::ssize(frame.lines) <= size.height);
        for (const std::string& row : frame.lines) {
            CHECK(width_of(row) <= size.width);
        }
    }
}

TEST_CASE("a stopped search costs neither the game nor a turn") {
    Host host(uncounted({Opponent::Perfect, Side::You}));
    REQUIRE(host.carry_out({Verb::Load, std::string(hard_game), {}}));
    host.watch_searches([] { return false; });
    CHECK_FALSE(host.carry_out({Verb::Hint, "", {}}));
    REQUIRE(host.carry_out({Verb::Drop, "", Column::at(0)}));
    CHECK_FALSE(host.reply());
    CHECK(host.session().game() == game_of(hard_game));
}

}  // namespace
}  // namespace fourinarow::test
