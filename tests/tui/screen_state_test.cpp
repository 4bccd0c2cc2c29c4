#include "fourinarow/moves.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "tui/input_handler.hpp"
#include "util/wrapping.hpp"

namespace fourinarow::test {
namespace {

PlayOptions uncounted(Setup setup = {}) {
    return {setup, 1, {}, std::nullopt};
}

TEST_CASE("a disc falls, he pauses, and keys typed meanwhile keep their order") {
    Session session(uncounted());
    ScreenState state(session, response::Started{}, Milliseconds(480));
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
    CHECK(session.game() == game_of("4"));
    for (; state.deadline(); input.advance(now, {})) {
        now = *state.deadline();
    }
    CHECK(session.game() == game_of("4435"));
}

TEST_CASE("Enter is passed over straight after a digit, and starts a new game later") {
    Session session(uncounted());
    ScreenState state(session, load(session, {game_of("443534443312")}), {});
    InputHandler input(state);
    const auto press = [&](char key, int milliseconds) {
        input.receive({Event::Kind::Key, key, {}, {}}, Instant(Milliseconds(milliseconds)));
        input.advance({}, {});
    };
    const int delay = GENERATE(100, 2000);
    press('2', 0);
    press(keys::enter, delay);
    CHECK(session.game().is_over() == (delay == 100));
}

TEST_CASE("a message too long for its place becomes a page") {
    Session session(uncounted());
    ScreenState state(session, response::Started{}, {});
    state.request("load 44 53");
    InputHandler(state).advance({}, smallest_screen);
    CHECK_THAT(state.scene().page, has("as one run"));
}

TEST_CASE("every screen fits its window") {
    const ScreenSize size =
        GENERATE(ScreenSize{40, 20}, ScreenSize{73, 30}, ScreenSize{74, 24}, ScreenSize{80, 24});
    Session session(uncounted({Opponent::ExcelTwo, Side::Alden}));
    ScreenState state(session, response::Started{}, {});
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

}  // namespace
}  // namespace fourinarow::test
