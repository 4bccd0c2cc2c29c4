#include "fourinarow/game.hpp"

#include <cassert>
#include <string>

#include "fourinarow/error.hpp"
#include "game/bitboard.hpp"
#include "game/digit_reader.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

std::optional<Game> Game::from_digits(std::string_view digits) {
    Game game;
    if (DigitReader::read(digits, Numbering::FromOne, game) != digits.size() ||
        game.digits() != digits) {
        return std::nullopt;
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
    outcome_ = outcome_of(position_, size_);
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

std::string_view name_of(ErrorKind kind) {
    switch (kind) {
        case ErrorKind::BadColumn: return "bad-column";
        case ErrorKind::ColumnFull: return "column-full";
        case ErrorKind::GameOver: return "game-over";
        case ErrorKind::WrongRow: return "wrong-row";
        case ErrorKind::Ambiguous: return "ambiguous";
        case ErrorKind::Rounded: return "rounded";
        case ErrorKind::BadGrid: return "bad-grid";
        case ErrorKind::ImpossibleGrid: return "impossible-grid";
        case ErrorKind::NoHistory: return "no-history";
        case ErrorKind::WrongTurn: return "wrong-turn";
        case ErrorKind::BadRecord: return "bad-record";
        case ErrorKind::TooLong: return "too-long";
        case ErrorKind::BadCommand: return "bad-command";
        case ErrorKind::Forfeit: return "forfeit";
    }
    return {};
}

}  // namespace fourinarow
