#include "analysis/puzzle.hpp"

#include <algorithm>
#include <array>

#include "analysis/forcing_line.hpp"
#include "analysis/review.hpp"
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

/// The drops after which the other side cannot force four within `moves`.
Bitboard drops_surviving(int moves, const Position& position, Solver& solver) {
    const int quick_loss =
        score_of_win_in(moves, position.after(most_central(position.playable())));
    return drops_reaching(1 - std::max(1, quick_loss), position, solver);
}

/// A quick win of your own would make it an attack, so that rules a position out.
bool is_defence_puzzle(const Position& position, int moves, Solver& solver) {
    return offers_a_choice(position, moves, nullptr) && winning_drops(position) == 0 &&
           std::has_single_bit(drops_surviving(moves, position, solver)) &&
           has_several(drops_surviving(moves - 1, position, solver)) &&
           !solver.reaches(position, std::max(1, score_of_win_in(longest_chance, position))) &&
           solver.reaches(position, 0);
}

bool is_puzzle(const Position& position, int moves, const Theme* theme, Solver& solver) {
    if (theme != nullptr && theme->goal == Goal::Kind::Survive) {
        return is_defence_puzzle(position, moves, solver);
    }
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

/// The fewest drops in which the side to move can force four, if that is no more than `most`.
std::optional<int> quick_win_in(const Position& position, int most, Solver& solver) {
    for (int moves = 1; moves <= most; ++moves) {
        const int target = score_of_win_in(moves, position);
        if (target > 0 && solver.reaches(position, target)) {
            return moves;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> missed_chance(const Game& game, Column played, Solver& solver) {
    const Position& position = game.position();
    const std::optional<int> win = quick_win_in(position, longest_chance, solver);
    const Goal goal = win ? Goal{Goal::Kind::Win, *win} : Goal{Goal::Kind::Survive, longest_chance};
    const bool is_missed =
        !keeps_goal(goal, game, played, solver) &&
        (win || std::has_single_bit(drops_surviving(longest_chance, position, solver)));
    return is_missed ? std::optional(Puzzle{game, goal}) : std::nullopt;
}

/// The task is to avoid the loss that followed, which a person can see as it is so quick.
std::optional<Puzzle> key_puzzle(const Game& game, int from, Solver& solver) {
    for (int index = game.size() - 2; index >= from; index -= 2) {
        const Position before = game.prefix(index).position();
        // Finding the key move can take a long search, which most games are spared by this test.
        if (!is_blunder(before, game.move(index), solver)) {
            continue;
        }
        if (find_key_move(game, solver, index) != index) {
            return std::nullopt;
        }
        const std::optional<int> loss =
            quick_win_in(before.after(game.move(index)), longest_quiet_tactic, solver);
        return Puzzle{game.prefix(index), {Goal::Kind::Survive, loss.value()}};
    }
    return std::nullopt;
}

}  // namespace

Puzzle mirrored(const Puzzle& puzzle) {
    Game game;
    for (int index = 0; index < puzzle.game.size(); ++index) {
        game.play(Column::numbered(column_count + 1 - puzzle.game.move(index).number()).value());
    }
    return {game, puzzle.goal};
}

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
                return {game, {theme != nullptr ? theme->goal : Goal::Kind::Win, moves}};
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

std::vector<Puzzle> mistakes_to_practise(const Game& game, Side first, int from, Solver& solver) {
    std::vector<Puzzle> mistakes;
    std::optional<int> last_missed_win;
    for (const Puzzle& chance : missed_chances(game, first, from, solver)) {
        if (chance.goal.kind != Goal::Kind::Win) {
            continue;
        }
        if (last_missed_win != chance.game.size() - 2) {
            mistakes.push_back(chance);
        }
        last_missed_win = chance.game.size();
    }
    const std::optional<Puzzle> key =
        winner(game, first) == Side::Red ? key_puzzle(game, from, solver) : std::nullopt;
    // Where there was a quick win to be had, that is the thing to find.
    if (key && !quick_win_in(key->game.position(), longest_chance, solver)) {
        mistakes.push_back(*key);
    }
    return mistakes;
}

std::optional<Puzzle> puzzle_on(const Game& game, const Goal& goal, Solver& solver) {
    if (goal.kind == Goal::Kind::Survive) {
        return Puzzle{game, goal};
    }
    if (goal.has_deadline()) {
        const std::optional<int> win = quick_win_in(game.position(), goal.drops, solver);
        return win ? std::optional(Puzzle{game, {Goal::Kind::Win, *win}}) : std::nullopt;
    }
    if (goal.kind == Goal::Kind::BeatAlden) {
        return std::nullopt;
    }
    return Puzzle{game, {Goal::Kind::Keep, 1}};
}

}  // namespace fourinarow
