#include "analysis/puzzle.hpp"

#include <algorithm>
#include <array>

#include "analysis/forcing_line.hpp"
#include "analysis/tactics.hpp"
#include "fourinarow/players.hpp"
#include "game/bitboard.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

/// Whether the side to move, which wins in `moves` and no sooner, has only one way to.
bool has_one_way(const Position& position, int moves, Solver& solver) {
    const int target = score_of_win_in(moves, position);
    const Bitboard ways = drops_reaching(target, position, solver);
    if (has_several(ways) || moves <= 2) {
        return !has_several(ways);
    }
    const Position after = position.after(most_central(ways));
    return std::ranges::all_of(list_squares(after.playable()), [&](Square defence) {
        const Position next = after.after(defence.column);
        return solver.reaches(next, target + 1) || has_one_way(next, moves - 1, solver);
    });
}

bool shows_theme(const WinningLine& line, const Theme& theme) {
    return theme.ending ? line.ending() == theme.ending : line.is_forcing();
}

/// With few columns open, or a block to make anyway, the drop would be found without seeing the
/// win. Safe drops run out only when most columns are full, so that theme asks for less.
bool offers_a_choice(const Position& position, int moves, const Theme* theme) {
    constexpr int fewest_open = 5;
    const bool has_enough_drops = theme != nullptr && theme->ending == Ending::Zugzwang
                                      ? has_several(safe_drops(position))
                                      : std::popcount(position.playable()) >= fewest_open;
    return has_enough_drops && (moves == 1 || threatened_drops(position) == 0);
}

bool is_puzzle(const Position& position, int moves, const Theme* theme, Solver& solver) {
    const int target = score_of_win_in(moves, position);
    // This is implied by the last test, but it is far quicker than the solver.
    const bool may_be_forcing =
        theme == nullptr || theme->ending || has_forcing_line(position, moves);
    if (target <= 0 || !offers_a_choice(position, moves, theme) || !may_be_forcing ||
        solver.reaches(position, target + 1) || !solver.reaches(position, target) ||
        !has_one_way(position, moves, solver)) {
        return false;
    }
    // The plan may prefer a slower win, and must not then tell of another idea.
    return theme == nullptr || (shows_theme(quickest_win(position, solver), *theme) &&
                                shows_theme(find_plan(position, solver).value().line, *theme));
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

const Theme* theme_named(std::string_view name) {
    const auto* const found = std::ranges::find(themes, name, &Theme::name);
    return found != themes.end() ? found : nullptr;
}

Puzzle make_puzzle(int moves, std::uint64_t seed, SeenPositions& set, Solver& solver,
                   const Theme* theme) {
    // With fewer discs puzzles look alike, and are slow to rule out.
    constexpr int fewest_discs = 14;
    constexpr std::array players = {Opponent::Level3, Opponent::Level4, Opponent::Level5};
    Random chance(derive(seed, set.size()));
    while (true) {
        const Opponent player = players.at(chance.below(players.size()));
        const Context context{chance.below(UINT64_MAX)};
        for (Game game; !game.is_over();
             game.play(choose(player, game.position(), context).column)) {
            if (game.size() >= fewest_discs && is_puzzle(game.position(), moves, theme, solver) &&
                set.insert(game.position().key())) {
                return {game, moves, score_of_win_in(moves, game.position())};
            }
        }
    }
}

Puzzle daily_puzzle(std::uint64_t day, Solver& solver) {
    SeenPositions none;
    return make_puzzle(3 + static_cast<int>(day % 3), scramble(day), none, solver);
}

std::vector<Puzzle> missed_chances(const Game& game, Side first, int from, Solver& solver) {
    std::vector<Puzzle> chances;
    for (int index = from; index < game.size(); ++index) {
        if (const auto chance = side_of_move(index, first) == Side::Gold
                                    ? missed_chance(game.prefix(index), game.move(index), solver)
                                    : std::nullopt) {
            chances.push_back(*chance);
        }
    }
    return chances;
}

}  // namespace fourinarow
