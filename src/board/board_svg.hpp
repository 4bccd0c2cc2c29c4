// The grid as a picture for a page.
#pragma once

#include <string>
#include <string_view>

#include "board/board_view.hpp"
#include "board/style.hpp"

namespace fourinarow {

/// A whole SVG document, which needs no other file and suits a light page or a dark one.
std::string board_svg(const BoardView& view, std::string_view caption, const Style& style);

}  // namespace fourinarow
