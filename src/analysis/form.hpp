// How well you have been playing, judged from your games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "fourinarow/solver.hpp"
#include "game/played_game.hpp"

namespace fourinarow {

/// The kinds of mistake that have a lesson or a puzzle theme of their own.
enum class Weakness : std::uint8_t {
    MissedThree,
    UnderWinningSquare,
    AllowedFork,
    MissedForcingLine,
    AllowedForcingLine,
    Opening,
    SlowGame
};
inline constexpr std::size_t weakness_count = 7;

struct Form {
    /// Your drops that could have gone wrong. Those in a lost position count only if some of them
    /// would have lost at once, or to two threats.
    int moves = 0;
    int good_moves = 0;

    /// Adds your drops in `played`.
    void add(const PlayedGame& played, Solver& solver);
};

/// How many games you lost to each weakness, going by their key moves.
struct Losses {
    std::array<int, weakness_count> counts{};

    void add(const PlayedGame& played, Solver& solver);

    /// Nothing if you lost no game by a mistake.
    [[nodiscard]] std::optional<Weakness> commonest() const;
};

}  // namespace fourinarow
