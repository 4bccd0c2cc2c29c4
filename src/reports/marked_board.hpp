// A board as a part of a page.
#pragma once

#include <string>

#include "board/board_text.hpp"

namespace fourinarow {

/// The board, with a line under it that says what its marks mean.
std::string marked_board_text(const BoardView& board, const Style& style, const Names& names);

}  // namespace fourinarow
