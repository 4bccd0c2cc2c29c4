// The shortest way to beat an opponent whose every answer is known.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/replay.hpp"

namespace fourinarow {

inline constexpr std::uint32_t default_trap_limit = 1'000'000;

struct TrapSearch {
    std::optional<Game> game;    ///< The whole game, which you win.
    bool reached_limit = false;  ///< There is no game, but the search did not rule one out.
};

/// A shortest win from `start`, ties going to centre order move by move. `limit` is the most
/// positions to keep; each takes about 60 bytes.
TrapSearch find_trap(const Game& start, const Pairing& pairing, std::uint32_t limit);

/// Your drops in `game` from the move at index `from`, as digits.
std::string your_drops(const Game& game, Side first, Numbering numbering, int from = 0);

}  // namespace fourinarow
