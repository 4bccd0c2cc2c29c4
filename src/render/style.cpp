#include "render/style.hpp"

#include <array>

#include <fmt/format.h>

namespace fourinarow {
namespace {

struct Shade {
    int of_256;  ///< No theme redefines these, and those for text read on light and dark alike.
    int of_16;   ///< Or -1 for the terminal's own.
};

// In the order of `Colour`.
constexpr std::array<Shade, 18> shades = {{{-1, -1},
                                           {16, 0},
                                           {231, 15},
                                           {244, -1},
                                           {67, -1},
                                           {34, 2},
                                           {166, 1},
                                           {32, 12},
                                           {26, 4},
                                           {233, 0},
                                           {236, 0},
                                           {250, 7},
                                           {220, 11},
                                           {136, 3},
                                           {160, 9},
                                           {88, 1},
                                           {27, 12},
                                           {24, 4}}};

/// `base` is 30 for text, and 40 for the ground.
std::string code_of(Colour colour, int base, const Style& style) {
    const Shade shade = shades.at(static_cast<std::size_t>(colour));
    const int number = style.basic_colours ? shade.of_16 : shade.of_256;
    if (number < 0) {
        return "";
    }
    return style.basic_colours ? fmt::format(";{}", base + number % 8 + number / 8 * 60)
                               : fmt::format(";{};5;{}", base + 8, number);
}

}  // namespace

std::string escape_for(Pen pen, const Style& style) {
    return fmt::format("\x1b[0{}{}{}m", pen.bold ? ";1" : "", code_of(pen.text, 30, style),
                       code_of(pen.ground, 40, style));
}

Pen pen_for(Emphasis emphasis) {
    constexpr std::array by_emphasis = {Colour::Default, Colour::Grey,   Colour::Steel,
                                        Colour::Green,   Colour::Orange, Colour::Azure};
    return {by_emphasis.at(static_cast<std::size_t>(emphasis)), Colour::Default,
            emphasis != Emphasis::Faint && emphasis != Emphasis::Frame};
}

Pen pen_for(Side side, const Style& style) {
    if (side == Side::Alden) {
        return {Colour::White, Colour::Red, true};
    }
    // Bold would turn black to grey where there are only 16 colours.
    return style.blue ? Pen{Colour::White, Colour::Blue, true}
                      : Pen{Colour::Black, Colour::Gold, !style.basic_colours};
}

std::string paint(std::string_view text, Emphasis emphasis, const Style& style) {
    return paint(text, pen_for(emphasis), style);
}

std::string_view disc_glyph(Side side, const Style& style) {
    if (style.unicode) {
        return side == Side::You ? "●" : "○";
    }
    return side == Side::You ? "X" : "O";
}

std::string draw_disc(Side side, const Style& style, std::string_view marks) {
    return paint(fmt::format("{}{}{}", marks.front(), disc_glyph(side, style), marks.back()),
                 pen_for(side, style), style);
}

std::string paint(std::string_view text, Pen pen, const Style& style) {
    return style.colour ? fmt::format("{}{}\x1b[0m", escape_for(pen, style), text)
                        : std::string(text);
}

}  // namespace fourinarow
