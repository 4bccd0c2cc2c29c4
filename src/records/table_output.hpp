// What every table that we write must do, so that it reads back as the same games.
#pragma once

#include <string>
#include <string_view>

#include "notation/position.hpp"
#include "util/escape.hpp"

namespace fourinarow {

/// A table whose columns count from 0 says so in a last column, so that it reads back with no flag.
constexpr std::string_view end_of_header(Numbering numbering) {
    return numbering == Numbering::FromZero ? ",zero_based\n" : "\n";
}

constexpr std::string_view end_of_row(Numbering numbering) {
    return numbering == Numbering::FromZero ? ",true\n" : "\n";
}

/// A cell that holds a position in any notation.
inline std::string position_cell(std::string_view position, Numbering numbering) {
    // Without quotes, a long game that ends in column 0 would look like a rounded number.
    return numbering == Numbering::FromZero ? csv_quoted(position) : csv_cell(position);
}

inline std::string moves_cell(const Game& game, Numbering numbering) {
    return position_cell(move_string(game, numbering), numbering);
}

}  // namespace fourinarow
