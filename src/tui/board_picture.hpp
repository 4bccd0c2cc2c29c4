// Which piece stands in each square of a scene, and the legend that names them.
#pragma once

#include <string>
#include <vector>

#include "tui/piece.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

Piece piece_at(Square square, const Scene& scene);

/// Each entry is a swatch and its meaning. There is one only for what is on the board.
struct Legend {
    std::vector<std::string> marks;
    /// The signs that a player soon knows, such as the one for the last drop.
    std::vector<std::string> everyday_signs;
};

Legend legend_of(const Scene& scene);

}  // namespace fourinarow
