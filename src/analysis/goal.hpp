// What a drill asks of you, whether a drop meets it, and if not, why not.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "analysis/facts/diagnosis.hpp"
#include "analysis/forcing_line.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

struct Goal {
    enum class Kind : std::uint8_t {
        Win,        ///< Make four within `drops` drops, against the best defence.
        Survive,    ///< Make one drop after which he cannot force a win within `drops`.
        Keep,       ///< Make one drop that keeps the win, or the draw.
        BeatAlden,  ///< Make four within `drops` drops, against Alden's rule.
        NoMistake,  ///< Make one drop in which a review would find no fault.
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

namespace fault {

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

/// Why a drop misses a goal.
using Fault = std::variant<Diagnosis, fault::TooSlow, fault::IsAnswered, fault::LetsAldenOff>;

/// Requires a drop that does not keep `goal` in reach.
Fault fault_in(const Goal& goal, const Game& game, Column column, Solver& solver);

namespace merit {

/// The solution is a single drop, which has this `purpose`.
struct OneDrop {
    Position before;
    Column column;
    Purpose purpose;
    /// What is wrong with the most natural other drop, if a person could see that.
    std::optional<Diagnosis> alternative{};
};

/// The solution is a forced win, which the side to move in `before` brings to this `finish`.
struct Wins {
    Position before;
    Finish finish;
};

}  // namespace merit

/// Why a solution works.
using Merit = std::variant<merit::OneDrop, merit::Wins>;

/// `solved` is `start` with the drops that solve it.
Merit explain_solution(const Game& start, const Game& solved, Solver& solver);

}  // namespace fourinarow
