// A game with all that is known about it: what the reader, a match and an answer pass round.
#pragma once

#include <cstdint>
#include <optional>

#include "fourinarow/players.hpp"
#include "game/side.hpp"

namespace fourinarow {

struct GameRecord {
    Game game;
    std::optional<Side> first{};  ///< Who opened, if that is known.
    bool has_history = true;      ///< False for a grid, whose `game` is just one order of many.
    bool first_is_guess = false;  ///< The picture fits either opener, and `game` has you open.
    std::optional<Opponent> opponent{};
    std::optional<std::uint64_t> seed{};  ///< If the opponent has a use for one.
};

inline Side opener_of(const GameRecord& record) {
    return record.first.value_or(Side::You);
}

/// What an answer says was made up: `first`, `order`, or nothing.
inline std::string_view unknown_in(const GameRecord& record) {
    if (record.has_history) {
        return "";
    }
    return record.first_is_guess ? "first" : "order";
}

/// Why a question that depends on whose turn it is cannot be answered for `record`, if it cannot.
std::optional<Error> turn_unknown(const GameRecord& record);

/// Why the side to move in `record` has no move to make, if it has none.
std::optional<Error> no_move_to_make(const GameRecord& record);

/// `no_move_to_make`, or that `record` is known to have the other side to move.
std::optional<Error> not_to_move(Side side, const GameRecord& record);

/// `record`, for an answer that depends on who opened and so must say what it took that to be.
inline GameRecord with_opener(GameRecord record) {
    record.first = record.first_is_guess ? record.first : opener_of(record);
    return record;
}
}  // namespace fourinarow
