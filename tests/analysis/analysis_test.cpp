#include <set>

#include "analysis/positions.hpp"
#include "analysis/random_games.hpp"
#include "analysis/review.hpp"
#include "analysis/trap.hpp"
#include "game/reach.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::test {
namespace {

Bitboard squares_at(std::initializer_list<std::string_view> names) {
    Bitboard squares = 0;
    for (const std::string_view name : names) {
        squares |= bit_of({Column::at(name[0] - 'a'), name[1] - '1'});
    }
    return squares;
}

/// The first win in centre order within `drops` of your discs, by trying everything.
std::optional<Game> plain_trap(const Game& game, const Pairing& pairing, int drops) {
    for (const Column column : centre_order) {
        Game next = game;
        if (drops == 0 || next.drop(column)) {
            continue;
        }
        if (next.is_won()) {
            return next;
        }
        answer_if_due(next, pairing);
        if (auto found = plain_trap(next, pairing, drops - 1)) {
            return found;
        }
    }
    return std::nullopt;
}

TEST_CASE("distinct grids match the published counts to ply 8") {
    const std::array<std::size_t, 9> published = {1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275};
    for (std::size_t ply = 0; ply < published.size(); ++ply) {
        std::set<std::uint64_t> keys;
        std::size_t visits = 0;
        for_each_grid(static_cast<int>(ply), [&](const Game& game) {
            keys.insert(game.position().key());
            ++visits;
        });
        CHECK(visits == published[ply]);
        CHECK(keys.size() == published[ply]);
    }
}

TEST_CASE("the grid of any game is reached again") {
    Random random(6);
    for (int round = 0; round < 2000; ++round) {
        const Game game = round % 2 == 0
                              ? random_game(random)
                              : random_unfinished_game(random, random.below(square_count));
        const Result<Game> again = reach(discs_of(Side::Gold, game.position(), Side::Gold),
                                         discs_of(Side::Red, game.position(), Side::Gold));
        REQUIRE(again);
        REQUIRE(again->position() == game.position());
    }
}

TEST_CASE("an impossible grid is named for what is wrong with it") {
    const auto fault = [](Bitboard opener, Bitboard second) {
        return reach(opener, second).error().message;
    };
    const Bitboard left_four = squares_at({"a1", "a2", "a3", "a4"});
    CHECK_THAT(fault(squares_at({"d2"}), 0), has("floating disc: d2"));
    CHECK_THAT(fault(squares_at({"d1", "e1"}), 0), has("numbers of discs are 2 and 0"));
    CHECK_THAT(fault(left_four, left_four << column_stride), has("two winners"));
    CHECK_THAT(fault(left_four, squares_at({"b1", "b2", "b3", "c1"})), has("after a win"));
    CHECK_THAT(fault(left_four | squares_at({"g1"}), squares_at({"b1", "b2", "b3", "a5"})),
               has("after a win"));
    CHECK_THAT(fault(squares_at({"d2"}), squares_at({"d1"})), has("no possible order"));
}

TEST_CASE("the shortest traps from the empty grid") {
    CHECK(find_trap(Game(), {}, default_trap_limit).game == game_of("4435344433122"));
    CHECK(find_trap(Game(), {Opponent::Alden, Side::Red, {}}, default_trap_limit)
              .game.value()
              .size() == 16);
    CHECK(find_trap(Game(), {}, 100).reached_limit);
}

TEST_CASE("a trap is the one that trying everything finds") {
    Random random(7);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Game start = random_unfinished_game(random, 2 * (14 + random.below(6)));
        const Pairing pairing{
            seed % 2 == 0 ? Opponent::Alden : Opponent::Excel, Side::Gold, {seed}};
        std::optional<Game> plain;
        for (int drops = 1; drops <= 7 && !plain; ++drops) {
            plain = plain_trap(start, pairing, drops);
        }
        REQUIRE(find_trap(start, pairing, default_trap_limit).game == plain);
    }
}

TEST_CASE("a grid is put in an order that the opponent would have played, if there is one") {
    const Game real = game_of("443534443312");
    const Game grid = *reach(real.position().mover(), real.position().waiter());
    REQUIRE_FALSE(is_faithful(grid, {}));
    CHECK(is_faithful(faithful_order(grid, {}).value(), {}));
    CHECK_FALSE(faithful_order(game_of("41"), {}));
}

TEST_CASE("a review finds the last move that changed the result") {
    Solver solver;
    const Game game = game_of("211131416572345677654327654322345677654321");
    const Review review = review_game(game, solver, 24);
    REQUIRE(review.moves.size() == 18);
    for (const ReviewedMove& move : review.moves) {
        const auto scores = solver.scores(move.before);
        CHECK(move.score == scores[move.played]);
        CHECK(move.best_score == scores[move.best]);
        CHECK(move.best_score == *std::max_element(scores.begin(), scores.end()));
        CHECK((move.index < review.turning_point.value() || !given_away(move)));
    }
}

}  // namespace
}  // namespace fourinarow::test
