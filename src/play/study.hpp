// What the game in hand may be set aside for: a game to look at or try again, or a puzzle.
#pragma once

#include <optional>
#include <string>

#include "analysis/puzzle.hpp"
#include "analysis/review.hpp"
#include "game/round.hpp"

namespace fourinarow {

struct PuzzleInHand {
    enum class State : std::uint8_t { Open, Failed, Solved, Shown };

    Puzzle puzzle;
    std::string kind;  ///< What followed the word `puzzle`.
    State state = State::Open;
    bool had_help = false;  ///< A hint, the answer, or a wrong drop.
};

struct Study {
    Round subject;
    std::optional<Review> review{};
    /// The discs of the subject from which you play on. Until then it is only on view.
    std::optional<int> attempt{};
    std::optional<PuzzleInHand> puzzle{};
};

}  // namespace fourinarow
