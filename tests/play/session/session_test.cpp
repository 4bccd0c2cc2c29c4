#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/sitting.hpp"

namespace fourinarow::test {
namespace {

/// Every search is stopped, as if by Ctrl-C.
struct AgainstPerfect : Sitting {
    AgainstPerfect() : Sitting({.setup = {Opponent::Perfect}, .seed = 1}) {
        session.own_game().resume({.setup = {Opponent::Perfect}, .game = game_of(hard_game)});
        session.watch_searches([] { return false; });
    }
};

TEST_CASE_METHOD(AgainstPerfect, "a hint that is stopped costs only the hint") {
    CHECK_THAT(refusal_of("hint"), has("stopped"));
    CHECK(game() == game_of(hard_game));
}

TEST_CASE_METHOD(AgainstPerfect, "a reply that is stopped gives your turn back") {
    CHECK_THAT(refusal_of("1"), has("stopped"));
    CHECK(game() == game_of(hard_game));
}

TEST_CASE_METHOD(AgainstPerfect, "the response to a drop is data, with no words in it") {
    const auto dropped = std::get<Dropped>(*respond(session, drop_request(Column::at(6))));
    CHECK(dropped.verdict.empty());
    CHECK(dropped.side == Side::Gold);
    CHECK(dropped.square.column.number() == 7);
}

}  // namespace
}  // namespace fourinarow::test
