// Grids on one line: Kaggle ConnectX boards, UCI Connect-4 rows and FEN.
#pragma once

#include <optional>
#include <string_view>

#include "fourinarow/game.hpp"

namespace fourinarow {

/// A game that reaches the grid in `text`, or why there is none. Nothing if `text` is not written
/// as a grid.
std::optional<Result<Game>> read_board_line(std::string_view text);

}  // namespace fourinarow
