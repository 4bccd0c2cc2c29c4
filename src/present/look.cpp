#include "present/look.hpp"

#include <fmt/format.h>

namespace fourinarow {
namespace {

// Colours are mid tones of the 256-colour palette. Unlike the basic 16, no theme redefines them,
// so they read on light and dark backgrounds alike.
std::string_view code_of(Ink ink) {
    switch (ink) {
        case Ink::Strong: return "1";
        case Ink::Faint: return "38;5;244";
        case Ink::Frame: return "38;5;67";
        case Ink::Good: return "1;38;5;34";
        case Ink::Bad: return "1;38;5;166";
        case Ink::Link: return "1;38;5;32";
    }
    return {};
}

/// A letter is set on a tile of the disc's colour; a round disc is itself coloured.
std::string_view disc_code(Side side, const Look& look) {
    if (side == Side::Alden) {
        return look.unicode ? "1;38;5;196" : "1;38;5;231;48;5;160";
    }
    if (look.blue) {
        return look.unicode ? "1;38;5;33" : "1;38;5;231;48;5;27";
    }
    return look.unicode ? "1;38;5;178" : "1;38;5;16;48;5;220";
}

std::string_view disc_glyph(Side side, const Look& look) {
    if (!look.unicode) {
        return side == Side::You ? "X" : "O";
    }
    if (side == Side::You) {
        return "●";
    }
    return look.colour ? "◉" : "○";
}

std::string coloured(std::string_view text, std::string_view code, const Look& look) {
    return look.colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

}  // namespace

std::string paint(std::string_view text, Ink ink, const Look& look) {
    return coloured(text, code_of(ink), look);
}

std::string draw_disc(Side side, const Look& look, std::string_view marks) {
    return coloured(fmt::format("{}{}{}", marks.front(), disc_glyph(side, look), marks.back()),
                    disc_code(side, look), look);
}

std::string draw_marker(Side side, const Look& look) {
    return coloured(look.unicode ? " ▼ " : " v ", disc_code(side, look), look);
}

}  // namespace fourinarow
