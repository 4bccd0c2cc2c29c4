#include "render/style.hpp"

#include <fmt/format.h>

namespace fourinarow {
namespace {

// Colours are mid tones of the 256-colour palette. Unlike the basic 16, no theme redefines them,
// so they read on light and dark backgrounds alike.
std::string_view code_of(Emphasis emphasis) {
    switch (emphasis) {
        case Emphasis::Strong: return "1";
        case Emphasis::Faint: return "38;5;244";
        case Emphasis::Frame: return "38;5;67";
        case Emphasis::Good: return "1;38;5;34";
        case Emphasis::Bad: return "1;38;5;166";
        case Emphasis::Link: return "1;38;5;32";
    }
    return {};
}

/// A letter is set on a tile of the disc's colour; a round disc is itself coloured.
std::string_view disc_code(Side side, const Style& style) {
    if (side == Side::Alden) {
        return style.unicode ? "1;38;5;196" : "1;38;5;231;48;5;160";
    }
    if (style.blue) {
        return style.unicode ? "1;38;5;33" : "1;38;5;231;48;5;27";
    }
    return style.unicode ? "1;38;5;178" : "1;38;5;16;48;5;220";
}

std::string_view disc_glyph(Side side, const Style& style) {
    if (!style.unicode) {
        return side == Side::You ? "X" : "O";
    }
    if (side == Side::You) {
        return "●";
    }
    return style.colour ? "◉" : "○";
}

std::string coloured(std::string_view text, std::string_view code, const Style& style) {
    return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace

std::string paint(std::string_view text, Emphasis emphasis, const Style& style) {
    return coloured(text, code_of(emphasis), style);
}

std::string draw_disc(Side side, const Style& style, std::string_view marks) {
    return coloured(fmt::format("{}{}{}", marks.front(), disc_glyph(side, style), marks.back()),
                    disc_code(side, style), style);
}

std::string draw_marker(Side side, const Style& style) {
    return coloured(style.unicode ? " ▼ " : " v ", disc_code(side, style), style);
}

}  // namespace fourinarow
