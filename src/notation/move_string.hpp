// Moves written as digits, letters, squares, numbered turns or a link.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/drop.hpp"

namespace fourinarow {

/// How the empty grid is printed.
inline constexpr std::string_view empty_game_name = "start";

enum class Grouping : std::uint8_t {
    Strict,  ///< On a line of its own, `4453 2` may be a position and a score.
    Any,     ///< A `moves` field holds nothing else.
};

/// `text` must be tidied and unwrapped.
DropList read_drops(std::string_view text, Numbering numbering, Grouping grouping);

/// Whether `text` is written as one move, be it legal or not: `4`, `9`, `d` or `d1`.
bool is_single_move(std::string_view text);

/// The digits of `game`, or `start`.
std::string move_string(const Game& game, Numbering numbering);

/// `text` without the quotes and brackets around the whole of it.
std::string_view unwrap(std::string_view text);
}  // namespace fourinarow
