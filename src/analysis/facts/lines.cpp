#include "analysis/facts/lines.hpp"

#include <algorithm>

namespace fourinarow {

Four four_at(Square square, Bitboard discs) {
    return {square, open_lines_through(square, all_squares & ~discs & ~bit_of(square)).at(0)};
}

bool is_vertical(Bitboard line) {
    return (line & ~first_square(line).column.squares()) == 0;
}

Bitboard squares_of(const std::vector<Four>& fours) {
    Bitboard squares = 0;
    for (const Four& four : fours) {
        squares |= bit_of(four.square);
    }
    return squares;
}

Bitboard lines_of(const std::vector<Four>& fours) {
    Bitboard lines = 0;
    for (const Four& four : fours) {
        lines |= four.line;
    }
    return lines;
}

std::vector<Bitboard> open_lines_through(Square square, Bitboard blockers) {
    std::vector<Bitboard> lines;
    for (const int along : step::all) {
        for (const Square start : list_squares(four_starts(all_squares & ~blockers, along))) {
            const Bitboard line = fours_from(bit_of(start), along);
            if ((line & bit_of(square)) != 0) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

Bitboard new_winning_squares(const Position& position, Column column) {
    const Position after = position.after(column);
    return winning_squares(after.waiter(), after) & ~winning_squares(position.mover(), position) &
           ~after.playable();
}

}  // namespace fourinarow
