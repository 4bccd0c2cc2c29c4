#include "words/narrator.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/bitboard.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

int step_of_line(Bitboard discs) {
    return *std::ranges::find_if(step::all,
                                 [&](int along) { return four_starts(discs, along) != 0; });
}

}  // namespace

std::string Narrator::square(Square square) const {
    return fmt::format("column {}, row {}", digit(square.column), square.row + 1);
}

std::string Narrator::squares(Bitboard squares) const {
    const Square lowest = first_square(squares);
    std::vector<std::string> each;
    std::vector<std::string> rows;
    for (const Square one : list_squares(squares)) {
        each.push_back(square(one));
        rows.push_back(std::to_string(one.row + 1));
    }
    if (each.size() > 1 && (squares & ~(bottom_row << lowest.row)) == 0) {
        return fmt::format("{} of row {}", columns(squares), rows.front());
    }
    if (each.size() > 1 && (squares & ~lowest.column.squares()) == 0) {
        return fmt::format("rows {} of column {}", listed(rows), digit(lowest.column));
    }
    return fmt::format("{}", fmt::join(each, " and "));
}

std::string Narrator::columns(Bitboard squares) const {
    return (has_several(squares) ? "columns " : "column ") + listed_columns(squares, numbering);
}

std::string Narrator::line(Bitboard discs) const {
    const int along = step_of_line(discs);
    const Square from = first_square(four_starts(discs, along));
    const Square to = first_square(bit_of(from) << (3 * along));
    if (along == step::upright) {
        return fmt::format("a vertical line in column {}", digit(from.column));
    }
    if (along == step::across) {
        return fmt::format("a line across row {}, in columns {} to {}", from.row + 1,
                           digit(from.column), digit(to.column));
    }
    return fmt::format("a diagonal from {} to {}", square(from), square(to));
}

std::string short_name_of(Bitboard line) {
    const int along = step_of_line(line);
    if (along == step::upright) {
        return "vertical line";
    }
    if (along == step::across) {
        return fmt::format("line across row {}", first_square(line).row + 1);
    }
    return along > step::across ? "rising diagonal" : "falling diagonal";
}

std::string drop_in_words(Side side, Column column, const Narrator& narrator) {
    return fmt::format("{} played {}.", narrator.names.title(side), narrator.digit(column));
}

}  // namespace fourinarow
