// The clauses of which a rule of play is made. Each knows which drops it wants, and how hard it is
// to follow. words/plan_words.cpp has a phrase for each, so a new clause does not compile until it
// can be said.
#pragma once

#include <optional>
#include <variant>

#include "analysis/tactics.hpp"

namespace fourinarow {

/// A turn of the side that follows the rule, on which it has no four to make and none to block.
struct Turn {
    Position position;
    Bitboard last_disc;  ///< The other side's.
    int drops_left;      ///< How many drops the win may still take, counting this one.
};

namespace clause {

/// Win by a forcing line.
struct RunOfThreats {
    static constexpr int difficulty = 7;
    /// The square on which such a line most often starts. The check of a rule fills it in.
    /// It is only advice, and narrows nothing.
    std::optional<Square> usual_start{};

    static Bitboard wanted(const Turn& turn, Bitboard drops);
};

/// Make two threats at once.
struct TwoThreats {
    static constexpr int difficulty = 2;
    static Bitboard wanted(const Turn& turn, Bitboard drops);
};

/// Do not drop under your own winning square, which would let the other side take it.
struct KeepOwnSquares {
    static constexpr int difficulty = 1;
    static Bitboard wanted(const Turn& turn, Bitboard drops);
};

/// Take a square on the even rows, or on the odd ones.
struct TakeRows {
    static constexpr int difficulty = 3;
    bool are_even;
    std::optional<Column> other_rows_in{};  ///< In this column, take the other rows.
    bool else_keeps_own_squares = false;    ///< If no drop is on those rows, `KeepOwnSquares`.

    [[nodiscard]] Bitboard squares() const;
    [[nodiscard]] Bitboard wanted(const Turn& turn, Bitboard drops) const;
};

/// Answer in the column that the other side has just played.
struct Follow {
    static constexpr int difficulty = 1;
    static Bitboard wanted(const Turn& turn, Bitboard drops) {
        return drops & (turn.last_disc << step::upright);
    }
};

struct SpareColumn {
    static constexpr int difficulty = 2;
    Column column;

    [[nodiscard]] Bitboard wanted(const Turn& /*turn*/, Bitboard drops) const {
        return drops & column.squares();
    }
};

/// Drop as near to the middle as you can, on either side of it.
struct NearMiddle {
    static constexpr int difficulty = 1;
    static Bitboard wanted(const Turn& turn, Bitboard drops);
};

}  // namespace clause

using Clause =
    std::variant<clause::RunOfThreats, clause::TwoThreats, clause::TakeRows, clause::KeepOwnSquares,
                 clause::Follow, clause::SpareColumn, clause::NearMiddle>;

}  // namespace fourinarow
