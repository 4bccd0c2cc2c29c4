// How output for people looks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/numbering.hpp"
#include "game/side.hpp"

namespace fourinarow {

struct Style {
    Numbering numbering = Numbering::FromOne;
    bool colour = false;
    bool unicode = false;
    bool blue = false;  ///< Your discs are blue instead of gold.
};

enum class Emphasis : std::uint8_t { Strong, Faint, Frame, Good, Bad, Link };

/// `text` in `emphasis`, if `style` has colour.
std::string paint(std::string_view text, Emphasis emphasis, const Style& style);

/// A disc three cells wide, between `marks` such as "()".
std::string draw_disc(Side side, const Style& style, std::string_view marks = "  ");

/// An arrow down in the colour of a disc, three cells wide.
std::string draw_marker(Side side, const Style& style);

}  // namespace fourinarow
