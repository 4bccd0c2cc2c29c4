#include "board/style.hpp"

#include <array>

#include <fmt/format.h>

namespace fourinarow {
namespace {

struct Shade {
    int of_256;  ///< No theme redefines these, and those for text read on light and dark alike.
    int of_16;   ///< Or -1 for the terminal's own.
};

Shade shade_of(Colour colour) {
    switch (colour) {
        case Colour::Default: break;
        case Colour::Black: return {16, 0};
        case Colour::White: return {231, 15};
        case Colour::Grey: return {244, -1};
        case Colour::Steel: return {67, -1};
        case Colour::Green: return {34, 2};
        case Colour::Orange: return {166, 1};
        case Colour::Azure: return {32, 12};
        case Colour::Navy: return {25, 4};
        case Colour::Sky: return {117, 14};
        case Colour::Night: return {233, 0};
        case Colour::Slate: return {240, 8};
        case Colour::Silver: return {252, 7};
        case Colour::Mint: return {78, 2};
        case Colour::Gold: return {220, 11};
        case Colour::PaleGold: return {229, 11};
        case Colour::DullGold: return {137, 8};
        case Colour::DarkGold: return {58, 0};
        case Colour::Red: return {160, 9};
        case Colour::LightRed: return {210, 9};
        case Colour::PaleRed: return {217, 9};
        case Colour::DullRed: return {95, 8};
        case Colour::DarkRed: return {52, 0};
        case Colour::Blue: return {27, 12};
        case Colour::LightBlue: return {75, 14};
        case Colour::PaleBlue: return {153, 14};
        case Colour::DullBlue: return {67, 0};
        case Colour::DarkBlue: return {17, 0};
    }
    return {-1, -1};
}

/// `base` is 30 for text, and 40 for the ground.
std::string code_of(Colour colour, int base, const Style& style) {
    const Shade shade = shade_of(colour);
    const int number = style.basic_colours ? shade.of_16 : shade.of_256;
    if (number < 0 || !style.colour) {
        return "";
    }
    return style.basic_colours ? fmt::format(";{}", base + number % 8 + number / 8 * 60)
                               : fmt::format(";{};5;{}", base + 8, number);
}

}  // namespace

std::string escape_for(Pen pen, const Style& style) {
    return fmt::format("\x1b[0{}{}{}{}m", pen.bold ? ";1" : "", pen.reverse ? ";7" : "",
                       code_of(pen.text, 30, style), code_of(pen.ground, 40, style));
}

Pen pen_for(Emphasis emphasis) {
    constexpr std::array by_emphasis = {Colour::Default, Colour::Grey,   Colour::Steel,
                                        Colour::Green,   Colour::Orange, Colour::Azure};
    return {by_emphasis.at(static_cast<std::size_t>(emphasis)), Colour::Default,
            emphasis != Emphasis::Faint && emphasis != Emphasis::Frame};
}

Pen highlight_pen(const Style& style) {
    return {.text = Colour::White, .ground = Colour::Navy, .bold = true, .reverse = !style.colour};
}

Pen pen_for(Side side, const Style& style) {
    if (!style.colour) {
        return {.bold = true, .reverse = side == Side::Gold};
    }
    if (side == Side::Red) {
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
    if (style.is_unicode() && !style.is_on_screen) {
        return side == Side::Gold ? "●" : "○";
    }
    return side == Side::Gold ? "X" : "O";
}

std::string disc_in_words(Side side, const Style& style) {
    const std::string_view your_colour = style.blue ? "blue" : "gold";
    return fmt::format("{} ({})", side == Side::Gold ? your_colour : "red",
                       disc_glyph(side, style));
}

std::string draw_disc(Side side, const Style& style, std::string_view marks) {
    return paint(fmt::format("{}{}{}", marks.front(), disc_glyph(side, style), marks.back()),
                 pen_for(side, style), style);
}

std::string paint(std::string_view text, Pen pen, const Style& style) {
    return style.colour || style.is_on_screen
               ? fmt::format("{}{}\x1b[0m", escape_for(pen, style), text)
               : std::string(text);
}

}  // namespace fourinarow
