// What one line of a picture is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fourinarow {

/// Synonyms are boiled down to these. Any other character stands for itself.
namespace symbol {
inline constexpr char32_t yours = 'X';
inline constexpr char32_t your_y = 'Y';  ///< Yours too, except against X with 0 for empty.
inline constexpr char32_t aldens = 'O';
inline constexpr char32_t dot = '.';
inline constexpr char32_t dash = '-';  ///< Or a blank between bars.
inline constexpr char32_t white = U'⚪';
inline constexpr char32_t black = U'⚫';
inline constexpr char32_t minus_one = U'−';
inline constexpr std::u32string_view known = U"XYO.-⚪⚫−012*";
}  // namespace symbol

struct PictureLine {
    enum class Kind : std::uint8_t {
        Row,        ///< Of any length.
        RuleOrRow,  ///< Seven dashes, stars or blanks: a border, unless six rows need it.
        Border,     ///< Or the columns' names.
        Caption,
    };

    Kind kind = Kind::Border;
    std::u32string cells{};
    bool is_comment = false;       ///< The rest tells of what follows the `#`.
    std::size_t spaced_width = 0;  ///< Between its two bars, if only spacing places its discs.
};

PictureLine read_picture_line(std::string_view line);

}  // namespace fourinarow
