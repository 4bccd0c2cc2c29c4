// What a drill asks of you, whether a drop meets it, and if not, why not.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "analysis/forcing_line.hpp"
#include "analysis/plan.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

struct Goal {
    enum class Kind : std::uint8_t {
        Win,        ///< Make four within `drops` drops, against the best defence.
        Survive,    ///< Make one drop after which he cannot force a win within `drops`.
        Keep,       ///< Make one drop that keeps the win, or the draw.
        BeatAlden,  ///< Make four within `drops` drops, against Alden's rule.
        NoMistake,  ///< Make one drop that a review would not call a mistake.
    };

    Kind kind = Kind::Keep;
    int drops = longest_win;

    /// Whether it goes on until you have made four, or takes only one drop.
    [[nodiscard]] bool is_played_out() const {
        return kind == Kind::Win || kind == Kind::BeatAlden;
    }

    [[nodiscard]] bool has_deadline() const { return is_played_out() && drops < longest_win; }

    /// What is left of it once you have made this many drops towards it.
    [[nodiscard]] Goal after(int drops_made) const {
        return has_deadline() ? Goal{kind, drops - drops_made} : *this;
    }
};

/// Whether a drop in `column`, which must be open, keeps `goal` in reach.
bool keeps_goal(const Goal& goal, const Game& game, Column column, Solver& solver);

/// The drops to give as the answer. They are all those that keep `goal` in reach, except that
/// against Alden, who can be beaten after almost any drop, it is the one that wins soonest.
Bitboard drops_for_goal(const Goal& goal, const Game& game, Solver& solver);

/// The ways in which a drop can miss a goal. None of them gives the right drop away.
namespace fault {

struct MissesFour {};

/// The other side now has a win that a person can see.
struct AllowsWin {
    WinningLine win;
};

struct LosesSlowly {};

struct OnlyDraws {};

/// It still wins, but not within the `drops` that were left.
struct TooSlow {
    int drops;
};

/// The quick win is gone, because of the other side's `answer`.
struct IsAnswered {
    Column answer;
};

struct LetsAldenOff {};

}  // namespace fault

using Fault =
    std::variant<fault::MissesFour, fault::AllowsWin, fault::LosesSlowly, fault::OnlyDraws,
                 fault::TooSlow, fault::IsAnswered, fault::LetsAldenOff>;

/// Requires a drop that does not keep `goal` in reach.
Fault fault_in(const Goal& goal, const Game& game, Column column, Solver& solver);

/// Why a solution works.
namespace merit {

/// It is a forced win, along this `line`.
struct Wins {
    WinningLine line;
};

/// A drop in `column` holds, where the most natural `other` drop allows this `win`.
struct Averts {
    Column column;
    Column other;
    WinningLine win;
};

/// A drop in `column` has this `score` in the position `before` it.
struct Holds {
    Position before;
    Column column;
    int score;
};

}  // namespace merit

using Merit = std::variant<merit::Wins, merit::Averts, merit::Holds>;

/// `solved` is `start` with the drops that solve it.
Merit explain_solution(const Game& start, const Game& solved, Solver& solver);

}  // namespace fourinarow
