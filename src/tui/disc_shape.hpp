// Round shapes made of characters.
#pragma once

#include <cstdint>
#include <vector>

#include "board/style.hpp"

namespace fourinarow {

/// Heights in rows. Any smaller shape looks like a cross, and not like a disc.
inline constexpr int smallest_disc = 3;
inline constexpr int largest_disc = 7;

/// A cell of a shape, whose glyph is drawn in the shape's colour.
struct ShapeCell {
    char32_t glyph = ' ';
    /// The glyph is the part of the cell that lies outside the shape, so the colours change places.
    bool is_inverse = false;
};

/// The rows from the top. They all have the same odd width, so that a label can be centred.
using DiscShape = std::vector<std::vector<ShapeCell>>;

enum class Fill : std::uint8_t { Solid, Ring };

/// Whether discs are made of Unicode's blocks. Without colour a label would cut a hole in such a
/// disc, so they are then made of letters, as they are in ASCII.
inline bool uses_blocks(const Style& style) {
    return style.is_unicode() && style.colour;
}

/// A shape `rows` high, up to `largest_disc`. It is empty below `smallest_disc`.
DiscShape disc_shape(int rows, Fill fill, const Style& style);

}  // namespace fourinarow
