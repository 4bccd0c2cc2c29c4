// Positions with something to find.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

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
    int moves = 0;  ///< The drops in which to win. 0 for a save: one drop that averts a quick loss.
    int target = 0;  ///< A drop is right if it scores this or more.

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// The idea that a puzzle's solution turns on.
struct Theme {
    std::string_view name;
    /// How the solution ends. Nothing for a forcing line, which may end in any way.
    std::optional<Ending> ending;
    int shortest;  ///< No win with fewer drops can show the idea.
};

inline constexpr std::array<Theme, 4> themes = {{{"fork", Ending::Fork, 2},
                                                 {"stack", Ending::Stack, 2},
                                                 {"forcing", std::nullopt, 3},
                                                 {"zugzwang", Ending::Zugzwang, 2}}};

/// Null if `name` is no theme.
const Theme* theme_named(std::string_view name);

/// The keys of the positions that have been set.
using SeenPositions = KeySet;

/// A win in exactly `moves` from a game between two levels, which is new to `set` and joins it. At
/// the start, and after every best defence but the last, only one column wins that quickly. With a
/// `theme`, `moves` must be at least its shortest.
Puzzle make_puzzle(int moves, std::uint64_t seed, SeenPositions& set, Solver& solver,
                   const Theme* theme = nullptr);

/// The puzzle of a day, counted from 1970-01-01. It is a win in 3 to 5.
Puzzle daily_puzzle(std::uint64_t day, Solver& solver);

/// The wins in 3 or fewer that you missed in `game`, and the saves, from the move at index `from`.
std::vector<Puzzle> missed_chances(const Game& game, Side first, int from, Solver& solver);

}  // namespace fourinarow
