// What a drill asks of you, whether a drop meets it, and if not, why not.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "analysis/facts/diagnosis.hpp"
#include "analysis/forcing_line.hpp"
#include "analysis/trap.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

struct Goal {
    enum class Kind : std::uint8_t {
        Win,        ///< Make four within `drops` drops, against the best defence.
        Survive,    ///< Make one drop after which he cannot force a win within `drops`.
        Keep,       ///< Keep the win, or the draw, for `drops` drops.
        BeatAlden,  ///< Make four within `drops` drops, against Alden's rule.
        NoMistake,  ///< Make one drop in which a review would find no fault.
    };

    Kind kind = Kind::Win;
    int drops = longest_win;

    /// Whether it goes on until you have made four.
    [[nodiscard]] bool is_played_out() const {
        return kind == Kind::Win || kind == Kind::BeatAlden;
    }

    [[nodiscard]] bool has_deadline() const { return is_played_out() && drops < longest_win; }

    /// Whether one right drop is all that it still asks for, though that may not make four.
    [[nodiscard]] bool is_met_by_one_drop() const {
        return kind == Kind::Keep ? drops == 1 : !is_played_out();
    }

    /// What is left of it once you have made this many drops towards it.
    [[nodiscard]] Goal after(int drops_made) const {
        return has_deadline() || kind == Kind::Keep ? Goal{kind, drops - drops_made} : *this;
    }

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// What the lessons and the stored progress call a kind of goal.
std::string_view name_of(Goal::Kind kind);

/// Nothing unless `kind` is such a name, and `drops` is a number from 1 to `longest_win`.
std::optional<Goal> goal_named(std::string_view kind, std::string_view drops);

/// Looks for your quickest win against Alden, for no longer than a player would wait.
TrapSearch trap_for_alden(const Game& game, Side first);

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
};

/// The solution is a single `drop`. After the most natural `other` one, the other side could have
/// forced its way to this `finish`.
struct Averts {
    OneDrop drop;
    Column other;
    Finish finish;
};

/// The solution is a forced win, which the side to move in `before` brings to this `finish`.
struct Wins {
    Position before;
    Finish finish;
};

}  // namespace merit

/// Why a solution works.
using Merit = std::variant<merit::OneDrop, merit::Averts, merit::Wins>;

/// `solved` is `start` with the drops that solve it.
Merit explain_solution(const Game& start, const Game& solved, Solver& solver);

}  // namespace fourinarow
