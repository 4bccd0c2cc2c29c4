#include "solver/book.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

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

TEST_CASE("a book finds its positions and their mirror images", "[book]") {
    std::array records = {Book::record_of(position_of("12"), -18),
                          Book::record_of(position_of("77777766666655"), 14),
                          Book::record_of(Position(), 1)};
    std::ranges::sort(records);
    const Book book(records);
    CHECK(book.find(Position()) == 1);
    CHECK(book.find(position_of("76")) == -18);
    CHECK(book.find(position_of("11111122222233")) == 14);
    CHECK_FALSE(book.find(position_of("21")).has_value());
    CHECK_FALSE(book.find(position_of("111111222222335")).has_value());
    CHECK_FALSE(Book().find(Position()).has_value());
}

TEST_CASE("the built-in book is sorted and within its size", "[book]") {
    const auto records = Book::built_in().records();
    CHECK(std::ranges::is_sorted(records));
    CHECK(records.size_bytes() <= 3'000'000);
}

TEST_CASE("the opening is answered without a search", "[book]") {
    Solver solver;
    CHECK(solver.score(Position()) == 1);
    CHECK(solver.best_column(Position()).number() == 4);
    CHECK(std::ranges::equal(solver.scores(Position()), std::array{-2, -1, 0, 1, 0, -1, -2}));
    CHECK(solver.nodes() == 0);
}

TEST_CASE("the book holds every position of up to 9 discs", "[book][slow]") {
    const Book book = Book::built_in();
    std::vector<Position> layer = {Position()};
    for (int discs = 0; discs <= 9; ++discs) {
        CAPTURE(discs);
        layer = discs == 0 ? layer : next_layer(layer);
        CHECK(std::ranges::all_of(
            layer, [&book](const Position& position) { return book.find(position).has_value(); }));
    }
    CHECK(layer.size() == 269'531);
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

TEST_CASE("a sample of the book is solved afresh", "[book][slow]") {
    const int discs = GENERATE(range(8, 12));
    const Book book = Book::built_in();
    SolverOptions options;
    options.use_book = false;
    Solver solver(options);
    Random random(static_cast<std::uint64_t>(discs));
    int checked = 0;
    for (int tries = 0; tries < 1'000'000 && checked < 4; ++tries) {
        const Game game = test::random_game(random, discs);
        if (const std::optional<int> score = book.find(game.position())) {
            CAPTURE(game.digits());
            CHECK(solver.score(game.position()) == *score);
            ++checked;
        }
    }
    CHECK(checked == 4);
}

}  // namespace
}  // namespace fourinarow::solver
