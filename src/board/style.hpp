// How output for people looks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/appearance.hpp"
#include "game/numbering.hpp"
#include "game/side.hpp"

namespace fourinarow {

struct Style {
    Numbering numbering = Numbering::FromOne;
    bool colour = false;
    Appearance appearance = Appearance::Ascii;
    bool blue = false;           ///< Your discs are blue instead of gold.
    bool basic_colours = false;  ///< The terminal has only 16.
    /// The game has the whole screen. There every disc bears its letter, and if there is no colour,
    /// bold and reverse are still used.
    bool is_on_screen = false;

    [[nodiscard]] bool is_unicode() const { return appearance == Appearance::Unicode; }
};

enum class Colour : std::uint8_t {
    Default,
    Black,
    White,
    Grey,
    Steel,
    Green,
    Orange,
    Azure,
    Navy,
    Sky,
    Night,
    Slate,
    Silver,
    Mint,
    // Each colour of disc comes in several tones.
    Gold,
    PaleGold,
    DullGold,
    DarkGold,
    Red,
    LightRed,
    PaleRed,
    DullRed,
    DarkRed,
    Blue,
    LightBlue,
    PaleBlue,
    DullBlue,
    DarkBlue
};

struct Pen {
    Colour text = Colour::Default;
    Colour ground = Colour::Default;
    bool bold = false;
    /// Swaps the two colours. That also fills a cell where there is no colour.
    bool reverse = false;

    friend bool operator==(Pen, Pen) = default;
};

/// The sequence that sets `pen`, whatever was set before.
std::string escape_for(Pen pen, const Style& style);

enum class Emphasis : std::uint8_t { Strong, Faint, Frame, Good, Bad, Link };

Pen pen_for(Emphasis emphasis);
/// For the item of a list that Enter would choose.
Pen highlight_pen(const Style& style);
/// A letter on a tile of the disc's colour. Without colour, only your tiles are filled.
Pen pen_for(Side side, const Style& style);

/// `text` with `emphasis`, if `style` can show it.
std::string paint(std::string_view text, Emphasis emphasis, const Style& style);
std::string paint(std::string_view text, Pen pen, const Style& style);

std::string_view disc_glyph(Side side, const Style& style);
/// The disc as it is drawn, such as `gold (X)`.
std::string disc_in_words(Side side, const Style& style);
/// A disc three cells wide, between `marks` such as "()".
std::string draw_disc(Side side, const Style& style, std::string_view marks = "  ");

}  // namespace fourinarow
