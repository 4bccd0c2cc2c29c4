#include "words/review_words.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE("every mistake that changed the result has a reason on the board") {
    Solver solver;
    Random random(22);
    int reasons = 0;
    for (int round = 0; round < 30; ++round) {
        const Game game = random_game(random);
        for (const ReviewedMove& move : review_game(game, solver, 14).moves) {
            if (given_away(move)) {
                INFO(game.digits() << ", move " << move.index + 1);
                REQUIRE_THAT(reason_for(move, {}).value(), has("column"));
                ++reasons;
            }
        }
    }
    CHECK(reasons > 50);
}

}  // namespace
}  // namespace fourinarow::test
