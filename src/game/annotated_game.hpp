// A game together with what else is known about it. The readers make these, and the answers
// describe them.
#pragma once

#include <cstdint>
#include <optional>

#include "fourinarow/players.hpp"
#include "game/side.hpp"

namespace fourinarow {

struct AnnotatedGame {
    Game game;
    std::optional<Side> first{};  ///< Who opened, if that is known.
    /// False if only the grid was given. `game` is then one of the games that reach that grid.
    bool has_history = true;
    /// True if either side could have opened in the picture. `game` then assumes that you did.
    bool first_is_guess = false;
    std::optional<Opponent> opponent{};
    std::optional<std::uint64_t> seed{};  ///< Set only if the opponent makes random choices.
    /// In place of `opponent`, the name of a program that answered. It is never read from input.
    std::string_view program{};
};

inline Side opener_of(const AnnotatedGame& given) {
    return given.first.value_or(Side::Gold);
}

/// The value of an answer's `unknown` field, which says what we had to make up. It is `first` for
/// who opened, `order` for the order of the moves, or empty.
inline std::string_view unknown_in(const AnnotatedGame& given) {
    if (given.has_history) {
        return "";
    }
    return given.first_is_guess ? "first" : "order";
}

/// Returns an error if the game is unfinished and we cannot tell whose turn it is.
std::optional<Error> turn_unknown(const AnnotatedGame& given);

/// Returns an error if the game is over, or if we cannot tell whose turn it is.
std::optional<Error> no_move_to_make(const AnnotatedGame& given);

/// Returns an error as `no_move_to_make` does, and also if we know that it is not `side`'s turn.
std::optional<Error> not_to_move(Side side, const AnnotatedGame& given);

/// Fills in the default opener. An answer that depends on who opened uses this to say what it
/// assumed.
inline AnnotatedGame with_opener(AnnotatedGame given) {
    given.first = given.first_is_guess ? given.first : opener_of(given);
    return given;
}
}  // namespace fourinarow
