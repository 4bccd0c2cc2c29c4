#include <fourinarow/moves.hpp>
#include <fourinarow/players.hpp>
#include <fourinarow/solver.hpp>
#include <iostream>

int main(int argc, char** argv) try {
    const auto game = fourinarow::parse_game(argc > 1 ? argv[1] : "start");
    if (!game || game->is_over()) {
        std::cerr << (game ? "the game is over" : game.error().message) << '\n';
        return 1;
    }
    const auto choice = choose(fourinarow::Opponent::Alden, game->position());
    std::cout << "Alden takes " << choice.column.number() << " (" << name_of(choice.rule)
              << "); the exact score is " << fourinarow::Solver().score(game->position()) << '\n';
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 2;
}
