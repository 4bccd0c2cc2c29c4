// What is needed to speak of one game: the names of its sides, columns, squares and lines.
#pragma once

#include <string>
#include <string_view>

#include "game/numbering.hpp"
#include "words/names.hpp"

namespace fourinarow {

struct Narrator {
    Names names{};
    Side first = Side::Gold;
    Numbering numbering = Numbering::FromOne;

    [[nodiscard]] Side mover_in(const Position& position) const {
        return side_of_move(position.discs(), first);
    }

    [[nodiscard]] Side waiter_in(const Position& position) const {
        return other(mover_in(position));
    }

    [[nodiscard]] char digit(Column column) const { return digit_of(column, numbering); }

    /// `column 2, row 3`. Rows count from 1 at the bottom.
    [[nodiscard]] std::string square(Square square) const;

    /// One square or several, as in `columns 2 and 6 of row 3`.
    [[nodiscard]] std::string squares(Bitboard squares) const;

    /// `column 2`, or `columns 2 and 6`: those that hold `squares`, one square in each.
    [[nodiscard]] std::string columns(Bitboard squares) const;

    /// `a diagonal from column 2, row 1 to column 5, row 4`, for a line of four in `discs`.
    [[nodiscard]] std::string line(Bitboard discs) const;
};

/// `line across row 3`, `vertical line`, `rising diagonal` or `falling diagonal`. That is enough
/// where one square of the `line` is known.
std::string short_name_of(Bitboard line);

/// `You played 4.`
std::string drop_in_words(Side side, Column column, const Narrator& narrator);

}  // namespace fourinarow
