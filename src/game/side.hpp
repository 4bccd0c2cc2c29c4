// The two sides. A `Game` has only an opener and a second player, so these functions
// must be told which side opened.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "fourinarow/game.hpp"

namespace fourinarow {

/// The sides go by their colours, whoever plays them. Scripts know gold as `you`, and red as
/// `alden`.
enum class Side : std::uint8_t { Gold, Red };

constexpr Side other(Side side) {
    return side == Side::Gold ? Side::Red : Side::Gold;
}

constexpr std::string_view name_of(Side side) {
    return side == Side::Gold ? "you" : "alden";
}

inline std::vector<std::string_view> side_names() {
    return {name_of(Side::Gold), name_of(Side::Red)};
}

constexpr std::optional<Side> side_named(std::string_view name) {
    for (const Side side : {Side::Gold, Side::Red}) {
        if (name == name_of(side)) {
            return side;
        }
    }
    return std::nullopt;
}

/// Who drops the disc at `index`, counted from 0.
constexpr Side side_of_move(int index, Side first) {
    return index % 2 == 0 ? first : other(first);
}

inline Side side_to_move(const Game& game, Side first) {
    return side_of_move(game.size(), first);
}

constexpr Bitboard discs_of(Side side, const Position& position, Side first) {
    return side == side_of_move(position.discs(), first) ? position.mover() : position.waiter();
}

inline std::optional<Side> winner(const Game& game, Side first) {
    if (!game.is_won()) {
        return std::nullopt;
    }
    return game.outcome() == Outcome::OpenerWon ? first : other(first);
}

/// The result as scripts see it: `you`, `alden`, `draw` or `ongoing`.
inline std::string_view result_name(const Game& game, Side first) {
    if (const auto side = winner(game, first)) {
        return name_of(*side);
    }
    return game.is_over() ? "draw" : "ongoing";
}

}  // namespace fourinarow
