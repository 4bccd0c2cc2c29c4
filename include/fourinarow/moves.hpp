// Move strings.
#pragma once

#include <string_view>

#include "fourinarow/game.hpp"

namespace fourinarow {

/// Reads one position in any one-line notation of docs/formats.md: `4453`, `ddec`,
/// `1. d1 d2 2. e1 c1`, a FEN and so on. For a grid the game is one order that reaches it.
Result<Game> parse_game(std::string_view text);

}  // namespace fourinarow
