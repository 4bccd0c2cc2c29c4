// How a won position is won, in a form that can be put into words. docs/learning.md explains it.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/facts/diagnosis.hpp"
#include "analysis/rule_of_play.hpp"
#include "analysis/winning_line.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

struct Plan {
    /// The winner follows the plan, and the loser plays `best_defence`.
    WinningLine line;
    /// The index in `line` of the winner's drop with which the proof starts. His drops before it
    /// are the way there, which covers only the one defence.
    std::size_t proof_start = 0;
    /// The rule that was proved. Nothing if a forcing line is the proof.
    std::optional<RuleProof> proof{};

    /// How many of the winner's drops must be taken on trust.
    [[nodiscard]] int proved_after() const { return static_cast<int>(proof_start / 2); }
    /// Whether the winner's next drop is already the first of a rule.
    [[nodiscard]] bool is_rule_now() const { return proof && proved_after() == 0; }

    /// The line from the winner's first drop on.
    [[nodiscard]] WinningLine winners_line() const {
        return line.from(line.starts_with_winner() ? 0 : 1);
    }
};

/// Whether any win will do, or only one that is as quick as can be, as in a puzzle.
enum class Haste : bool { AnyWin, Quickest };

/// The plan of whichever side is winning, or nothing for a draw. The game must not be over.
std::optional<Plan> find_plan(const Position& position, Solver& solver,
                              Haste haste = Haste::AnyWin);

/// The drops that `plan` allows next in `game`, which has gone on from the plan's start and is not
/// over. There are none once either side has left the plan.
Bitboard drops_by_plan(const Plan& plan, const Game& game);

/// The winner's next drop in `game`. If the loser has left the plan, it comes from a new one.
Column drop_by_plan(const Plan& plan, const Game& game, Solver& solver);

/// What there is to say about a drawn position.
struct DrawnPlan {
    Position position;
    Bitboard holding_drops = 0;
    /// What is wrong with the losing drop that looks best. Nothing if every drop holds.
    std::optional<Diagnosis> temptation{};
};

DrawnPlan find_drawn_plan(const Position& position, Solver& solver);

/// What best play leads to: one side's plan, or a draw.
using Prospect = std::variant<Plan, DrawnPlan>;

Prospect find_prospect(const Position& position, Solver& solver, Haste haste = Haste::AnyWin);

}  // namespace fourinarow
