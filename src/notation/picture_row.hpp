// What one line of a picture is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fourinarow {

struct PictureRow {
    enum class Kind : std::uint8_t {
        Squares,    ///< Seven of them.
        RuleOrRow,  ///< Seven dashes or blanks: a border, unless six rows need it.
        Border,     ///< Or column numbers.
        Caption,
        Faulty,
    };

    static constexpr char yours = 'X';
    static constexpr char aldens = 'O';
    static constexpr char empty = '.';

    Kind kind = Kind::Border;
    std::string squares;  ///< Of the three symbols above.
    std::string fault;
};

/// `line` must be plain text with no colour codes.
PictureRow read_picture_row(std::string_view line);

}  // namespace fourinarow
