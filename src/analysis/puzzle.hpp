// Positions with something to find.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/goal.hpp"
#include "analysis/plan.hpp"
#include "fourinarow/solver.hpp"
#include "game/side.hpp"
#include "util/key_set.hpp"

namespace fourinarow {

inline constexpr int longest_puzzle = 7;

/// A missed win, or a loss that could have been averted, is a chance if it is at most this long.
inline constexpr int longest_chance = 3;

struct Puzzle {
    Game game;
    Goal goal;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// The same puzzle, with left and right swapped.
Puzzle mirrored(const Puzzle& puzzle);

/// The idea that a puzzle's solution turns on.
struct Theme {
    std::string_view name;
    int shortest;  ///< No puzzle with fewer drops can show the idea.
    /// How the win ends. Nothing if it may end in any way, so long as it is a forcing line.
    std::optional<Ending> ending{};
    Goal::Kind goal = Goal::Kind::Win;
    int longest = longest_puzzle;
};

inline constexpr std::array<Theme, 5> themes = {{{"fork", 2, Ending::Fork},
                                                 {"stack", 2, Ending::Stack},
                                                 {"forcing", 3},
                                                 {"zugzwang", 2, Ending::Zugzwang},
                                                 {.name = "defend",
                                                  .shortest = 2,
                                                  .goal = Goal::Kind::Survive,
                                                  .longest = longest_quiet_tactic}}};

/// Null if `name` is no theme.
const Theme* theme_named(std::string_view name);

/// The keys of the positions that have been set.
using SeenPositions = KeySet;

/// A win in exactly `moves` from a game between two levels, which is new to `set` and joins it. At
/// the start, and after every best defence but the last, only one column wins that quickly. A
/// `theme` must allow that many moves.
///
/// On the theme of defence, neither side has a winning column, and one drop keeps a draw or a win.
/// All the others lose, and the slowest of those losses takes `moves` drops.
Puzzle make_puzzle(int moves, std::uint64_t seed, SeenPositions& set, Solver& solver,
                   const Theme* theme = nullptr);

/// The puzzle of a day, counted from 1970-01-01. It is a win in 3 to 5.
Puzzle daily_puzzle(std::uint64_t day, Solver& solver);

/// The wins in 3 or fewer that you missed in `game`, and the saves, from the move at index `from`.
std::vector<Puzzle> missed_chances(const Game& game, Side first, int from, Solver& solver);

/// What there is to practise in a game of yours: each quick win that you missed, and the key move
/// of a loss if it allowed a quick win. A win that was missed turn after turn counts once.
std::vector<Puzzle> mistakes_to_practise(const Game& game, Side first, int from, Solver& solver);

/// A short puzzle on the position of `game`, in which a drop has missed `goal`. There is none if
/// the goal can be met only because the other side plays badly.
std::optional<Puzzle> puzzle_on(const Game& game, const Goal& goal, Solver& solver);

}  // namespace fourinarow
