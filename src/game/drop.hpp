// Moves as they were written, before they have been checked against a game.
#pragma once

#include <optional>
#include <vector>

#include "fourinarow/game.hpp"
#include "game/numbering.hpp"
#include "game/side.hpp"

namespace fourinarow {

struct Drop {
    Column column;
    std::optional<int> row;  ///< Where the writer says that it lands; 0 is the bottom.
};

/// The moves that could be read, and what stopped the reading. Both are kept so that the fault
/// reported is the earliest, whether it lies in the text or in the game.
struct DropList {
    std::vector<Drop> drops{};
    std::optional<Error> error{};
    bool has_history = true;      ///< False if only a grid was given, so that the order is made up.
    std::optional<Side> first{};  ///< Who opened, if the text itself shows that.
};

inline DropList unreadable(ErrorKind kind, std::string message, int move = 0) {
    return {{}, Error{kind, std::move(message), move}};
}

/// Appends `second` to `first`, unless an error stopped the reading of `first`.
DropList joined(DropList first, const DropList& second);

/// Plays `drop`, or says why not and changes nothing.
[[nodiscard]] std::optional<Error> play_drop(Game& game, const Drop& drop, Numbering numbering);

/// Continues `game` with the moves of `list`, and returns the new game or the first error.
Result<Game> play_drops(Game game, const DropList& list, Numbering numbering);

}  // namespace fourinarow
