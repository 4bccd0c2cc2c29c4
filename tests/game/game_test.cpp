#include "fourinarow/game.hpp"

#include <set>

#include "game/bitboard.hpp"
#include "game/digit_reader.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/reference.hpp"

namespace fourinarow::test {
namespace {

std::uint64_t count_sequences(const Game& game, int plies) {
    std::uint64_t count = plies == 0 ? 1 : 0;
    for (const Column column : all_columns) {
        if (Game next = game; plies > 0 && !next.drop(column)) {
            count += count_sequences(next, plies - 1);
        }
    }
    return count;
}

TEST_CASE("move sequences match the published counts to ply 8") {
    const std::array<std::uint64_t, 9> published = {1,     7,      49,     343,    2401,
                                                    16807, 117649, 823536, 5673234};
    for (std::size_t ply = 0; ply < published.size(); ++ply) {
        CHECK(count_sequences(Game(), static_cast<int>(ply)) == published[ply]);
    }
}

TEST_CASE("each of the 69 lines wins, and no other four squares do") {
    std::set<Bitboard> lines;
    for (const reference::Group& group : reference::all_groups()) {
        Bitboard line = 0;
        for (const reference::Cell cell : group) {
            line |= bit_of({Column::at(static_cast<int>(cell.column)), static_cast<int>(cell.row)});
        }
        lines.insert(line);
    }
    REQUIRE(lines.size() == 69);

    std::set<Bitboard> by_test;
    std::set<Bitboard> by_completion;
    for (const Square a : list_squares(all_squares)) {
        for (const Square b : list_squares(all_squares & (bit_of(a) - 1))) {
            for (const Square c : list_squares(all_squares & (bit_of(b) - 1))) {
                const Bitboard three = bit_of(a) | bit_of(b) | bit_of(c);
                for (const Square d : list_squares(all_squares & ~three)) {
                    by_test.insert(has_four(three | bit_of(d)) ? three | bit_of(d)
                                                               : *lines.begin());
                }
                for (const Square d : list_squares(completions(three) & all_squares)) {
                    by_completion.insert(three | bit_of(d));
                }
            }
        }
    }
    CHECK(by_test == lines);
    CHECK(by_completion == lines);
    CHECK(has_four(*lines.begin()));
}

TEST_CASE("seeded games end when the plain reference says") {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const Game whole = random_game(random);
        for (int moves = 0; moves <= whole.size(); ++moves) {
            const Game game = whole.prefix(moves);
            REQUIRE(game.is_won() ==
                    reference::has_line(reference::grid_after(game.digits()), reference::yours));
        }
    }
}

TEST_CASE("the quick way in accepts just what checked drops accept") {
    Random random(2);
    for (int round = 0; round < 20000; ++round) {
        std::string digits;
        std::optional<Game> checked = Game();
        const int columns = 1 + random.below(9);
        for (int length = random.below(45); length > 0; --length) {
            const int number = 1 + random.below(columns);
            digits += static_cast<char>('0' + number);
            if (checked && (number > 7 || checked->drop(Column::at(number - 1)))) {
                checked.reset();
            }
        }
        const std::optional<Game> quick = Game::from_digits(digits);
        REQUIRE(quick == checked);
        REQUIRE((!quick || (quick->position() == checked->position() &&
                            quick->outcome() == checked->outcome())));
    }
}

TEST_CASE("the 42nd disc can win or draw") {
    CHECK(game_of("211131416572345677654327654322345677654321").outcome() == Outcome::SecondWon);
    CHECK(game_of(drawn_game).outcome() == Outcome::Draw);
}

TEST_CASE("five in a row is one line of five") {
    CHECK(game_of("112244553").winning_line().size() == 5);
}

TEST_CASE("a refused drop says why and changes nothing") {
    Game full = game_of("444444");
    CHECK(full.drop(Column::at(3)).value().kind == ErrorKind::ColumnFull);
    CHECK(full == game_of("444444"));
    CHECK(game_of("1122334").drop(Column::at(4)).value().move == 8);
}

TEST_CASE("a run reads the same with room for vectors after it and without, legal or not") {
    Random random(11);
    for (int round = 0; round < 20'000; ++round) {
        std::string text(random_game(random, random.below(50)).digits());
        text += std::string(random.below(3U), static_cast<char>('0' + random.below(9)));
        Game plain;
        Game fast;
        const std::size_t length = DigitReader::read(text, Numbering::FromOne, plain);
        INFO(text);
        REQUIRE(DigitReader::read(text + std::string(64, '\n'), Numbering::FromOne, fast) ==
                length);
        REQUIRE((length == DigitReader::no_game ||
                 (fast == plain && fast.position() == plain.position() &&
                  fast.outcome() == plain.outcome())));
    }
}
}  // namespace

}  // namespace fourinarow::test
