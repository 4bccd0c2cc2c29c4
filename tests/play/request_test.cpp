#include "play/verbs.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

struct AgainstPerfect {
    AgainstPerfect() {
        session.load({game_of(hard_game)});
        session.watch_searches([] { return false; });
    }

    Result<Response> ask(std::string_view line) {
        return carry_out(*read_requests(line, Typist::Script, Numbering::FromOne).at(0), session);
    }

    Session session{{{Opponent::Perfect, Side::You}, 1, {}, std::nullopt}};
};

TEST_CASE_METHOD(AgainstPerfect, "a hint that is stopped costs only the hint") {
    CHECK_THAT(ask("hint").error().message, has("stopped"));
    CHECK(session.game() == game_of(hard_game));
}

TEST_CASE_METHOD(AgainstPerfect, "a reply that is stopped gives your turn back") {
    REQUIRE(ask("1"));
    CHECK_THAT(reply(session).error().message, has("stopped"));
    CHECK(session.game() == game_of(hard_game));
}

TEST_CASE_METHOD(AgainstPerfect, "a response is data, with no words in it") {
    const auto dropped = std::get<response::Dropped>(*ask("7"));
    CHECK(dropped.side == Side::You);
    CHECK(dropped.square.column.number() == 7);
}

}  // namespace
}  // namespace fourinarow::test
