// How a won position is won, in a form that can be put into words. docs/learning.md explains it.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "analysis/rule_of_play.hpp"
#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

/// How a win ends. `Four` is a win at once. The others go by the winner's winning columns before
/// the loser's last drop: two or more, one, or none.
enum class Ending : std::uint8_t { Four, Fork, Stack, Zugzwang };

/// The drops of both sides, from a position to the winner's four.
struct WinningLine {
    Position start;
    std::vector<Column> drops;

    /// The position after the first `count` drops.
    [[nodiscard]] Position after(std::size_t count) const;
    /// The square on which the drop at `index` lands.
    [[nodiscard]] Square square_of(std::size_t index) const;
    [[nodiscard]] Square last_square() const { return square_of(drops.size() - 1); }
    /// The squares of the line of four that the last drop completes.
    [[nodiscard]] Bitboard four() const;
    [[nodiscard]] bool starts_with_winner() const { return drops.size() % 2 == 1; }
    [[nodiscard]] int winners_drops() const { return static_cast<int>(drops.size() + 1) / 2; }
    [[nodiscard]] Ending ending() const;
    /// Whether the loser has to block after each of the winner's drops.
    [[nodiscard]] bool is_forcing() const;
    /// The same line without its first `count` drops.
    [[nodiscard]] WinningLine from(std::size_t count) const;
};

struct Plan {
    /// The winner follows the plan, and the loser plays `best_defence`.
    WinningLine line;
    /// The index in `line` of the winner's drop with which the proof starts. His drops before it
    /// are the way there, which covers only the one defence.
    std::size_t proof_start = 0;
    /// Nothing if the proof is a forcing line.
    std::optional<RuleProof> rule{};

    /// How many of the winner's drops must be taken on trust.
    [[nodiscard]] int proved_after() const { return static_cast<int>(proof_start / 2); }

    /// Whether the way there is too long for a person to keep in mind.
    [[nodiscard]] bool is_far_from_proof() const { return proved_after() > 4; }

    /// How many of the winner's drops to name before the proof takes over, counting its first. If
    /// it is far off, a few will do, and the player can ask again.
    [[nodiscard]] int leading_drops() const { return is_far_from_proof() ? 3 : proved_after() + 1; }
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
    /// The losing drop that looks best, and then the other side's win. Nothing if every drop holds.
    std::optional<WinningLine> temptation{};
};

DrawnPlan find_drawn_plan(const Position& position, Solver& solver);

/// What best play leads to: one side's plan, or a draw.
using Prospect = std::variant<Plan, DrawnPlan>;

Prospect find_prospect(const Position& position, Solver& solver, Haste haste = Haste::AnyWin);

/// The drop of a side that is losing. It blocks if it must, and otherwise holds out as long as it
/// can, which keeps it from under a winning square while it has a safe drop.
Column best_defence(const Position& position, Solver& solver);

/// The quickest win of the side to move, which must have a win, against `best_defence`. Where
/// several drops are as quick, it starts with two threats at once if it can.
WinningLine quickest_win(const Position& position, Solver& solver);

}  // namespace fourinarow
