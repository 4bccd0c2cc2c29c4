#include "solver/book.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "analysis/positions.hpp"
#include "analysis/random_games.hpp"
#include "fourinarow/solver.hpp"
#include "game/bitboard.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fourinarow::solver {
namespace {

using test::position_of;

/// The unfinished positions that one more disc leads to, up to mirror image.
std::vector<Position> next_layer(const std::vector<Position>& layer) {
    std::unordered_map<std::uint64_t, Position> distinct;
    for (const Position& position : layer) {
        for (const Column column : all_columns) {
            if (position.is_open(column) && !has_four(position.after(column).waiter())) {
                const Position next = position.after(column);
                distinct.emplace(std::min(next.key(), mirrored(next).key()), next);
            }
        }
    }
    std::vector<Position> positions;
    positions.reserve(distinct.size());
    for (const auto& [key, position] : distinct) {
        positions.push_back(position);
    }
    return positions;
}

std::vector<Position> layer_of(int discs) {
    std::vector<Position> layer = {Position()};
    for (int played = 0; played < discs; ++played) {
        layer = next_layer(layer);
    }
    return layer;
}

TEST_CASE("a book finds what was written, its mirror image and no more", "[book]") {
    std::vector<std::uint8_t> bytes(Book::byte_count());
    const Book book(bytes);
    Book::write(bytes, position_of("12"), -18);
    Book::write(bytes, position_of("777777666666"), 15);
    CHECK(book.find(position_of("12")) == -18);
    CHECK(book.find(position_of("76")) == -18);
    CHECK(book.find(position_of("111111222222")) == 15);
    CHECK_FALSE(book.find(position_of("21")).has_value());
    CHECK_FALSE(book.find(position_of("1")).has_value());
    CHECK_FALSE(Book().find(Position()).has_value());
}

TEST_CASE("the built-in book ends at 12 discs", "[book]") {
    CHECK(Book::built_in().find(position_of("226744515337")) == 7);
    CHECK_FALSE(Book::built_in().find(position_of("2267445153371")).has_value());
}

TEST_CASE("the opening is answered without a search", "[book]") {
    Solver solver;
    CHECK(solver.score(Position()) == 1);
    CHECK(solver.best_column(Position()).number() == 4);
    const auto scores = solver.scores(Position());
    CHECK(std::equal(scores.begin(), scores.end(), std::array{-2, -1, 0, 1, 0, -1, -2}.begin()));
    CHECK(solver.nodes() == 0);
}

TEST_CASE("each position of 8 discs has a slot of its own", "[book]") {
    std::set<std::size_t> slots;
    for (const Position& position : layer_of(8)) {
        slots.insert(Book::slot_of(position));
        slots.insert(Book::slot_of(mirrored(position)));
    }
    CHECK(slots.size() == 91'295);
}

TEST_CASE("each score in the book follows from those after it", "[book]") {
    const Book book = Book::built_in();
    Random random(1);
    for (int sample = 0; sample < 6000; ++sample) {
        const Game game = random_unfinished_game(random, 2 * (sample % 6));
        CAPTURE(game.digits());
        REQUIRE(book.find(game.position()).value() == book.derive(game.position()).value());
    }
}

TEST_CASE("the book gives John Tromp's totals for 8 discs", "[book]") {
    Solver solver;
    std::map<Verdict, int> totals;
    for (const Position& position : layer_of(8)) {
        if ((winning_drops(position) | threatened_drops(position)) == 0) {
            ++totals[solver.verdict(position)];
        }
    }
    CHECK(totals[Verdict::Win] == 44'473);
    CHECK(totals[Verdict::Loss] == 16'635);
    CHECK(totals[Verdict::Draw] == 6'449);
    CHECK(solver.nodes() == 0);
}

TEST_CASE("one disc past the book, it saves nodes and changes no score", "[book][slow]") {
    SolverOptions options;
    options.use_book = false;
    Solver without(options);
    Solver with;
    Random random(13);
    for (int sample = 0; sample < 200; ++sample) {
        const Game game = random_unfinished_game(random, 13);
        CAPTURE(game.digits());
        CHECK(with.score(game.position()) == without.score(game.position()));
    }
    CHECK(with.nodes() < without.nodes());
}

TEST_CASE("a sample of the book is solved afresh", "[book][slow]") {
    const auto [discs, count] =
        GENERATE(table<int, int>({{8, 4}, {9, 8}, {10, 15}, {11, 30}, {12, 200}}));
    SolverOptions options;
    options.use_book = false;
    Solver solver(options);
    Random random(static_cast<std::uint64_t>(discs));
    for (int sample = 0; sample < count; ++sample) {
        const Game game = random_unfinished_game(random, discs);
        CAPTURE(game.digits());
        CHECK(Book::built_in().find(game.position()) == solver.score(game.position()));
    }
}

}  // namespace
}  // namespace fourinarow::solver
