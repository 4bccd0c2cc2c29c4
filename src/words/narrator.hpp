// The grammar that lets one sentence serve whoever wins: "you run", "he runs" or "Gold runs".
#pragma once

#include <string>
#include <string_view>

#include "game/numbering.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// One side, as a part of a sentence.
struct Voice {
    Side side;
    bool is_you;
    std::string name;        ///< `you` or `Alden`
    std::string subject;     ///< `you` or `he`
    std::string object;      ///< `you` or `him`
    std::string possessive;  ///< `your` or `his`

    /// A verb's form for this side: `drop` or `drops`, and `have` or `has`.
    [[nodiscard]] std::string form_of(std::string_view verb) const;
    /// `you drop` or `he drops`.
    [[nodiscard]] std::string does(std::string_view verb) const;
    /// `drop` or `he drops`, since you can be told what to do and others only described.
    [[nodiscard]] std::string order(std::string_view verb) const;
};

/// All that is needed to speak of one game.
struct Narrator {
    Names names{};
    Side first = Side::Gold;
    Numbering numbering = Numbering::FromOne;

    [[nodiscard]] Voice voice_of(Side side) const;
    [[nodiscard]] Voice mover_in(const Position& position) const;
    [[nodiscard]] Voice waiter_in(const Position& position) const;

    [[nodiscard]] char digit(Column column) const { return digit_of(column, numbering); }
    /// `column 2, row 3`. Rows count from 1 at the bottom.
    [[nodiscard]] std::string square(Square square) const;
    /// `column 2`, or `columns 2 and 6`: those that hold `squares`, one square in each.
    [[nodiscard]] std::string columns(Bitboard squares) const;
    /// `a diagonal from column 2, row 1 to column 5, row 4`, for a line of four in `discs`.
    [[nodiscard]] std::string line(Bitboard discs) const;
};

/// `a diagonal`, `a line across` or `an upright line`, for a line of four in `discs`.
std::string_view kind_of_line(Bitboard discs);

/// `You played 4.`
std::string drop_in_words(Side side, Column column, const Narrator& narrator);

}  // namespace fourinarow
