#include "analysis/review.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

ReviewedMove last_move_of(std::string_view moves) {
    Solver solver;
    const Game game = game_of(moves);
    return review_game(game, solver, game.size() - 1).moves.at(0);
}

TEST_CASE("each kind of mistake is named, with the better column") {
    const auto [moves, mistake, best] =
        GENERATE(table<std::string, Mistake, int>({{"1212127", Mistake::MissedWin, 1},
                                                   {"1414247", Mistake::MissedBlock, 4},
                                                   {"13361224", Mistake::GaveWin, 3},
                                                   {"3147", Mistake::AllowedFork, 5},
                                                   {"27377", Mistake::MissedFork, 4},
                                                   {"1", Mistake::MissedOnlyMove, 4},
                                                   {"73", Mistake::GaveAway, 4}}));
    const ReviewedMove move = last_move_of(moves);
    INFO(moves);
    CHECK(move.mistake == mistake);
    CHECK(move.best.number() == best);
}

TEST_CASE("with two threats against you, the mistake came earlier") {
    CHECK(last_move_of("445531").mistake == std::nullopt);
}

TEST_CASE("an only good move is credited, but not a four or one of several") {
    CHECK(last_move_of("4").is_only_good);
    CHECK_FALSE(last_move_of("1212121").is_only_good);
    CHECK_FALSE(last_move_of("44553").is_only_good);
}

TEST_CASE("the key move is the loser's last blunder, or else the turning point") {
    const auto [moves, turning_point, key_move] =
        GENERATE(table<std::string, std::optional<int>, std::optional<int>>(
            {{"76744335", 1, 7},
             {"44444433526", std::nullopt, 8},
             {"4224143444732331352235255666", 5, 21},
             {"7674433", 1, std::nullopt}}));
    Solver solver;
    const Review review = review_game(game_of(moves), solver);
    CHECK(review.turning_point == turning_point);
    CHECK(review.key_move == key_move);
}

TEST_CASE("the chief move of the winner is his own worst slip, if he made one") {
    Solver solver;
    const Review review = review_game(game_of("14142474"), solver);
    CHECK(chief_move(review, Side::Gold, Side::Gold)->index == 6);
    CHECK(chief_move(review, Side::Gold, Side::Red) == nullptr);
}

}  // namespace
}  // namespace fourinarow::test
