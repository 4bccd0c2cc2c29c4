#include "analysis/puzzle.hpp"

#include <algorithm>
#include <array>

#include "analysis/tactics.hpp"
#include "fourinarow/players.hpp"
#include "game/bitboard.hpp"
#include "util/random.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

constexpr int longest_chance = 3;

/// Whether the side to move, which wins in `moves` and no sooner, has only one way to.
bool has_one_way(const Position& position, int moves, Solver& solver) {
    const int target = score_of_win_in(moves, position);
    const Bitboard ways = drops_reaching(target, position, solver);
    if (has_several(ways) || moves <= 2) {
        return !has_several(ways);
    }
    const Position after = position.after(most_central(ways));
    return ranges::all_of(list_squares(after.playable()), [&](Square defence) {
        const Position next = after.after(defence.column);
        return solver.reaches(next, target + 1) || has_one_way(next, moves - 1, solver);
    });
}

/// With few columns open, or a block to make anyway, the drop would be found without seeing the
/// win.
bool is_puzzle(const Position& position, int moves, Solver& solver) {
    const int target = score_of_win_in(moves, position);
    constexpr int fewest_open = 5;
    return target > 0 && std::popcount(position.playable()) >= fewest_open &&
           (moves == 1 || threatened_drops(position) == 0) &&
           !solver.reaches(position, target + 1) && solver.reaches(position, target) &&
           has_one_way(position, moves, solver);
}

std::optional<Puzzle> missed_chance(const Game& game, Column played, Solver& solver) {
    const Position& position = game.position();
    const Position after = position.after(played);
    if (has_four(after.waiter()) || after.playable() == 0) {
        return std::nullopt;
    }
    for (int moves = 1; moves <= longest_chance; ++moves) {
        const int target = score_of_win_in(moves, position);
        if (target > 0 && solver.reaches(position, target)) {
            return solver.reaches(after, 1 - target) ? std::optional(Puzzle{game, moves, target})
                                                     : std::nullopt;
        }
    }
    const int quick_loss = std::max(1, score_of_win_in(longest_chance, after));
    const bool was_save = solver.reaches(after, quick_loss) &&
                          std::has_single_bit(drops_reaching(1 - quick_loss, position, solver));
    return was_save ? std::optional(Puzzle{game, 0, 1 - quick_loss}) : std::nullopt;
}

}  // namespace

Puzzle make_puzzle(int moves, std::uint64_t seed, PuzzlesSet& set, Solver& solver) {
    // With fewer discs puzzles look alike, and are slow to rule out.
    constexpr int fewest_discs = 14;
    constexpr std::array players = {Opponent::Level3, Opponent::Level4, Opponent::Level5};
    Random chance(derive(seed, set.size()));
    while (true) {
        const Opponent player = players.at(chance.below(players.size()));
        const Context context{chance.below(UINT64_MAX)};
        for (Game game; !game.is_over();
             game.play(choose(player, game.position(), context).column)) {
            if (game.size() >= fewest_discs && is_puzzle(game.position(), moves, solver) &&
                set.insert(game.position().key()).second) {
                return {game, moves, score_of_win_in(moves, game.position())};
            }
        }
    }
}

std::vector<Puzzle> missed_chances(const Game& game, Side first, int from, Solver& solver) {
    std::vector<Puzzle> chances;
    for (int index = from; index < game.size(); ++index) {
        if (const auto chance = side_of_move(index, first) == Side::You
                                    ? missed_chance(game.prefix(index), game.move(index), solver)
                                    : std::nullopt) {
            chances.push_back(*chance);
        }
    }
    return chances;
}

}  // namespace fourinarow
