#include "analysis/clause.hpp"

#include "analysis/forcing_line.hpp"

namespace fourinarow::clause {

Bitboard RunOfThreats::wanted(const Turn& turn, Bitboard /*drops*/) {
    const std::optional<Column> start = forcing_drop(turn.position, turn.drops_left);
    return start ? turn.position.landing(*start) : 0;
}

Bitboard TwoThreats::wanted(const Turn& turn, Bitboard drops) {
    Bitboard found = 0;
    for (Bitboard rest = turn.drops_left >= 2 ? drops : 0; rest != 0; rest &= rest - 1) {
        if (has_several(threatened_drops(after_drop(turn.position, first_of(rest))))) {
            found |= first_of(rest);
        }
    }
    return found;
}

Bitboard KeepOwnSquares::wanted(const Turn& turn, Bitboard drops) {
    return drops & ~squares_under(winning_squares(turn.position.mover(), turn.position));
}

Bitboard TakeRows::squares() const {
    const Bitboard rows = are_even ? even_rows : odd_rows;
    return other_rows_in ? rows ^ other_rows_in->squares() : rows;
}

Bitboard TakeRows::wanted(const Turn& turn, Bitboard drops) const {
    const Bitboard on_rows = drops & squares();
    return on_rows == 0 && else_keeps_own_squares ? KeepOwnSquares::wanted(turn, drops) : on_rows;
}

Bitboard NearMiddle::wanted(const Turn& /*turn*/, Bitboard drops) {
    const Bitboard column = most_central(drops).squares();
    return drops & (column | mirrored(column));
}

}  // namespace fourinarow::clause
