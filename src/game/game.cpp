#include "fourinarow/game.hpp"

#include <cassert>
#include <string>

#include "game/bitboard.hpp"
#include "game/numbering.hpp"

namespace fourinarow {
namespace {

/// For each digit, the foot of its column. Any other byte gets a column beyond the grid, so one
/// test after the last move finds bad characters and overfull columns alike.
constexpr std::array<Bitboard, 256> foot_of_byte = [] {
    std::array<Bitboard, 256> feet{};
    feet.fill(Bitboard{1} << (column_count * column_stride));
    for (const Column column : all_columns) {
        feet[static_cast<unsigned char>(column.digit())] = bit_of({column, 0});
    }
    return feet;
}();

}  // namespace

std::optional<Game> Game::from_digits(std::string_view digits) {
    std::optional<Game> game;
    if (digits.size() > square_count) {
        return game;
    }
    game.emplace();
    Bitboard mover = 0;
    Bitboard occupied = 0;
    Bitboard before_last = 0;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        game->digits_[i] = digits[i];
        before_last = occupied;
        mover ^= occupied;
        occupied |= occupied + foot_of_byte[static_cast<unsigned char>(digits[i])];
    }
    game->position_ = Position(mover, occupied);
    game->size_ = static_cast<std::uint8_t>(digits.size());
    game->settle_outcome();
    // Discs never leave, so a win before the last move still shows without the last disc.
    const bool won_earlier =
        has_four(mover) || (game->is_won() && has_four(game->position_.waiter() & before_last));
    if ((occupied & ~all_squares) != 0 || won_earlier) {
        game.reset();
    }
    return game;
}

std::optional<Error> Game::drop(Column column) {
    if (!can_drop(column)) {
        return refused_drop(*this, column, Numbering::FromOne);
    }
    play(column);
    return std::nullopt;
}

void Game::play(Column column) {
    assert(can_drop(column));
    position_ = position_.after(column);
    digits_[size_++] = column.digit();
    settle_outcome();
}

void Game::settle_outcome() {
    if (has_four(position_.waiter())) {
        outcome_ = size_ % 2 == 1 ? Outcome::OpenerWon : Outcome::SecondWon;
    } else if (size_ == square_count) {
        outcome_ = Outcome::Draw;
    }
}

Game Game::prefix(int moves) const {
    assert(moves >= 0 && moves <= size());
    return from_digits(digits().substr(0, static_cast<std::size_t>(moves))).value();
}

std::optional<Square> Game::last_square() const {
    if (size_ == 0) {
        return std::nullopt;
    }
    const Column column = move(size() - 1);
    return Square{column, position_.height(column) - 1};
}

std::vector<Square> Game::winning_line() const {
    return list_squares(discs_in_fours(position_.waiter()));
}

Error refused_drop(const Game& game, Column column, Numbering numbering) {
    const int move = game.size() + 1;
    if (game.is_over()) {
        const std::string how = game.is_won() ? "was won" : "was drawn";
        return {ErrorKind::GameOver,
                "the game is over: it " + how + " at move " + std::to_string(game.size()), move};
    }
    return {ErrorKind::ColumnFull,
            std::string("column ") + digit_of(column, numbering) + " is full", move};
}

}  // namespace fourinarow
