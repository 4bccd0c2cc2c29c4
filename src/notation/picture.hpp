// Grids drawn as text, by `show` or in a chat.
#pragma once

#include <optional>
#include <string_view>

#include "game/side.hpp"

namespace fourinarow {

struct Picture {
    Bitboard yours = 0;
    Bitboard aldens = 0;
    std::optional<Side> opener;  ///< From the status line that `show` prints.
};

/// Reads the lines of one picture. An error's `line` counts from the first of them.
Result<Picture> read_picture(std::string_view text);

/// Whether a line of `text` could be part of a picture, and so wants `--grid`.
bool looks_like_picture(std::string_view text);

}  // namespace fourinarow
