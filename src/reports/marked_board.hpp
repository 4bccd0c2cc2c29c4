// A board as a part of a page.
#pragma once

#include <string>

#include "board/board_text.hpp"
#include "board/marking.hpp"

namespace fourinarow {

/// The board with `marking` on it, and a line under it that says what the marks mean.
std::string marked_board_text(BoardView board, const Marking& marking, const Style& style,
                              const Names& names);

}  // namespace fourinarow
