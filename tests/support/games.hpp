// Games to test with.
#pragma once

#include <string_view>

#include "fourinarow/game.hpp"
#include "util/random.hpp"

namespace fourinarow::test {

inline constexpr std::string_view drawn_game = "334521444443333555552221112267676667761177";

/// Its columns are past the book, and slow to solve.
inline constexpr std::string_view hard_game = "76775336231112";

inline Game game_of(std::string_view digits) {
    return Game::from_digits(digits).value();
}

inline Position position_of(std::string_view digits) {
    return game_of(digits).position();
}

/// Random drops until the game has `moves` discs or is over.
inline Game random_game(Random& random, int moves = square_count) {
    Game game;
    while (game.size() < moves && !game.is_over()) {
        const Column column = Column::at(random.below(column_count));
        if (game.can_drop(column)) {
            game.play(column);
        }
    }
    return game;
}

}  // namespace fourinarow::test
