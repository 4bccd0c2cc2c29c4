// How output for people looks.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/numbering.hpp"
#include "game/side.hpp"

namespace fourinarow {

struct Look {
    Numbering numbering = Numbering::FromOne;
    bool colour = false;
    bool unicode = false;
    bool blue = false;  ///< Your discs are blue instead of gold.
};

enum class Ink : std::uint8_t { Strong, Faint, Frame, Good, Bad, Link };

/// `text` in `ink`, if `look` has colour.
std::string paint(std::string_view text, Ink ink, const Look& look);

/// A disc three cells wide, between `marks` such as "()".
std::string draw_disc(Side side, const Look& look, std::string_view marks = "  ");

/// An arrow down in the colour of a disc, three cells wide.
std::string draw_marker(Side side, const Look& look);

}  // namespace fourinarow
