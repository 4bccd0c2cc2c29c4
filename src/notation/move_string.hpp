// Moves written as digits, letters, squares, numbered turns or a link.
#pragma once

#include <algorithm>
#include <array>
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

/// The game, if `text` is one run of digits and legal.
inline std::optional<Game> read_plain_digits(std::string_view text, Numbering numbering) {
    if (numbering == Numbering::FromOne || text.size() > square_count) {
        return Game::from_digits(text);
    }
    std::array<char, square_count> from_one{};
    std::transform(text.begin(), text.end(), from_one.begin(),
                   [](char digit) { return static_cast<char>(digit + 1); });
    return Game::from_digits({from_one.data(), text.size()});
}

/// `text` must be tidied and unwrapped.
DropList read_drops(std::string_view text, Numbering numbering, Grouping grouping);

/// Whether `text` is written as one move, be it legal or not: `4`, `9`, `d` or `d1`.
bool is_single_move(std::string_view text);

/// The digits of `game`, or `start`.
std::string move_string(const Game& game, Numbering numbering);

}  // namespace fourinarow
