#include <set>

#include "game/bitboard.hpp"
#include "players/roster.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

Opponent level(int number) {
    return opponent_named("level-" + std::to_string(number)).value();
}

/// How many of 200 seeds make `opponent` take `column` after `moves`.
int times_taken(Opponent opponent, std::string_view moves, int column) {
    int times = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        times += choose(opponent, position_of(moves), {seed}).column.number() == column ? 1 : 0;
    }
    return times;
}

TEST_CASE("easy, medium and hard are other names for levels") {
    CHECK(opponent_named("easy") == level(2));
    CHECK(opponent_named("medium") == level(5));
    CHECK(opponent_named("hard") == level(8));
    CHECK(opponent_named("") == std::nullopt);
}

TEST_CASE("the next rung is the next level up, and then perfect") {
    CHECK(next_rung(Opponent::Random) == level(1));
    CHECK(next_rung(level(4)) == level(5));
    CHECK(next_rung(Opponent::Alden) == level(5));
    CHECK(next_rung(level(8)) == Opponent::Perfect);
    CHECK(next_rung(Opponent::Perfect) == std::nullopt);
}

TEST_CASE("from level 3 up, none misses a win in one or a single threat") {
    const Opponent opponent = level(GENERATE(range(3, 9)));
    Random random(4);
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        const Game game = random_game(random, random.below(square_count));
        const Bitboard wins = winning_drops(game.position());
        const Bitboard urgent = wins != 0 ? wins : threatened_drops(game.position());
        if (!game.is_over() && urgent != 0) {
            INFO(game.digits());
            REQUIRE((choose(opponent, game.position(), {seed}).column.squares() & urgent) != 0);
        }
    }
}

TEST_CASE("a beginner misses a diagonal more often than a column") {
    const int upright = times_taken(level(1), "12171", 1);
    CHECK(upright < 200);
    CHECK(times_taken(level(1), "7637665455255", 7) + 30 < upright);
}

TEST_CASE("a level's choice depends on the seed and the grid, and his reasons are his own") {
    const Opponent opponent = level(GENERATE(1, 4, 6));
    std::set<int> columns;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Choice choice = choose(opponent, position_of("4453"), {seed});
        CHECK(choose(opponent, position_of("5344"), {seed}) == choice);
        const Reasoning reasoning = reason(opponent, position_of("4453"), {seed});
        CHECK(reasoning.choice == choice);
        const auto& forecasts = std::get<ForecastEvidence>(reasoning.evidence).forecasts;
        for (const std::optional<Forecast>& forecast : forecasts) {
            CHECK(forecast.value().liking <= forecasts[choice.column]->liking);
        }
        columns.insert(choice.column.number());
    }
    CHECK(columns.size() > 1);
}

TEST_CASE("level 8 sees a forced win") {
    CHECK(choose(level(8), position_of("4455"), {1}).rule == Rule::Foreseen);
}

}  // namespace
}  // namespace fourinarow::test
