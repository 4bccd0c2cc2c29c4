#include "game/annotated_game.hpp"

#include <fmt/format.h>

namespace fourinarow {

std::optional<Error> turn_unknown(const AnnotatedGame& given) {
    if (!given.first_is_guess || given.game.is_over()) {
        return std::nullopt;
    }
    return Error{ErrorKind::Ambiguous,
                 "ambiguous: with equal discs either side may have opened; pass --first alden if "
                 "it is his turn, or --first you (with move, --replies) if it is yours"};
}

std::optional<Error> no_move_to_make(const AnnotatedGame& given) {
    const Game& game = given.game;
    if (!game.is_over()) {
        return turn_unknown(given);
    }
    return Error{ErrorKind::GameOver,
                 fmt::format("the game is over ({}), so there is no move to make",
                             game.is_won() ? "won" : "drawn"),
                 given.has_history ? game.size() : 0};
}

std::optional<Error> not_to_move(Side side, const AnnotatedGame& given) {
    if (given.game.is_over() || given.first_is_guess) {
        return no_move_to_make(given);
    }
    if (!given.first || side_to_move(given.game, *given.first) == side) {
        return std::nullopt;
    }
    return Error{ErrorKind::WrongTurn,
                 side == Side::Red
                     ? "it is your turn; add your move, or see his answers with move --replies"
                     : "it is his turn; leave out --replies to see his move"};
}

}  // namespace fourinarow
