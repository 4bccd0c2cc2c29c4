#include "analysis/facts/plan_reason.hpp"

#include <algorithm>

#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

plan_reason::TwoThreats::When when_threats_come(const Plan& plan, const LastStand& stand) {
    using When = plan_reason::TwoThreats::When;
    const WinningLine& line = plan.line;
    if (line.winners_drops() == 1) {
        return When::Already;
    }
    if (std::holds_alternative<Squeezed>(stand.plight)) {
        return When::AfterSqueeze;
    }
    // If the loser is to move, the line is only that of his best defence.
    if (!line.starts_with_winner() || !line.is_forcing()) {
        return When::Later;
    }
    return line.winners_drops() == 2 ? When::NextDrop : When::AfterRun;
}

/// The winning squares that explain why the loser runs out of safe drops in `stand`.
std::vector<Four> keys_of(const Plan& plan, const LastStand& stand, Bitboard winners_discs) {
    const Four last = std::get<RunsOut>(stand.plight).four;
    // A square on the loser's rows wins only together with the others that close a column.
    if (suits_mover(last.square, stand.position)) {
        return stand.fours;
    }
    // A second square is a key if it is the only other on the board on which some defence ends,
    // and if it wins for the same reason.
    const Bitboard on_board = winning_squares(winners_discs, plan.line.start);
    const Bitboard others =
        (plan.proof ? plan.proof->zugzwang_squares : 0) & on_board & ~last.square.column.squares();
    if ((on_board & bit_of(last.square)) == 0 || std::popcount(others) != 1 ||
        suits_mover(first_square(others), stand.position)) {
        return {last};
    }
    return {last, four_at(first_square(others), winners_discs)};
}

plan_reason::Zugzwang zugzwang_in(const Plan& plan, const LastStand& stand) {
    const Position& start = plan.line.start;
    const Bitboard winners_discs = stand.position.waiter() & start.occupied();
    std::vector<Four> keys = keys_of(plan, stand, winners_discs);
    std::ranges::sort(keys, {}, [](const Four& key) { return bit_of(key.square); });
    const Bitboard squares = squares_of(keys);
    const bool is_on_board = (squares & ~winning_squares(winners_discs, start)) == 0;
    const Bitboard losers = winning_squares(start.occupied() ^ winners_discs, start);
    const auto suits_loser = [&](const Four& key) {
        return suits_mover(key.square, stand.position);
    };
    return {.keys = keys,
            .is_on_board = is_on_board,
            .is_on_own_rows = std::ranges::none_of(keys, suits_loser),
            .overshadowed = is_on_board && (losers & ~squares_above(squares)) == 0 ? losers : 0};
}

/// How many drops the winner takes to have all of the `fours`, if that is few enough to show. It
/// counts his next drop, even if he has them already.
std::optional<int> drops_to_build(const Plan& plan, const std::vector<Four>& fours) {
    const WinningLine line = plan.winners_line();
    Bitboard needed = lines_of(fours) & ~squares_of(fours) & ~line.start.mover();
    for (int drops = 1; drops <= longest_quiet_tactic; ++drops) {
        needed &= ~bit_of(line.square_of(static_cast<std::size_t>(2 * drops - 2)));
        if (needed == 0) {
            return drops;
        }
    }
    return std::nullopt;
}

/// Whether the reader would have to take the `fours` on trust. No proof leads to them, nor do a few
/// drops, and one of them has at most one disc even after the winner's next drop.
bool is_far_off(const Plan& plan, const std::vector<Four>& fours) {
    const Bitboard discs = plan.winners_line().after(1).waiter();
    const auto is_begun = [&](const Four& four) { return has_several(four.line & discs); };
    return plan.proved_after() > 0 && !drops_to_build(plan, fours) &&
           !std::ranges::all_of(fours, is_begun);
}

plan_reason::FarOff::Aim aim_towards(const LastStand& stand) {
    using Aim = plan_reason::FarOff::Aim;
    if (std::holds_alternative<Fork>(stand.plight) || std::holds_alternative<Stack>(stand.plight)) {
        return Aim::TwoThreats;
    }
    const auto suits_loser = [&](Square square) { return suits_mover(square, stand.position); };
    return std::ranges::all_of(list_squares(closing_squares(stand.position)), suits_loser)
               ? Aim::Squeeze
               : Aim::OwnRows;
}

int number_of_shown_drops(const Plan& plan) {
    if (plan.proved_after() > 0) {
        return drops_to_build(plan, fours_in(reason_for(plan))).value_or(1);
    }
    return plan.proof ? 1 : std::max(1, plan.line.winners_drops() - 1);
}

/// The squares that the winner may come to take once the plan's rule has started.
Bitboard squares_at_stake(const Plan& plan) {
    const Position position = plan.line.after(plan.proof_start + 1);
    const Bitboard keys = squares_of(fours_in(reason_for(plan)));
    const Bitboard after_the_win = squares_above(keys);
    const Bitboard left_to_loser = squares_under(keys) | threatened_drops(position);
    const Bitboard unsafe = squares_under(winning_squares(position.mover(), position));
    return all_squares & ~(position.occupied() | after_the_win | left_to_loser | unsafe);
}

}  // namespace

PlanReason reason_for(const Plan& plan) {
    const WinningLine& line = plan.line;
    if (line.ending() == Ending::Four) {
        return plan_reason::FourAtOnce{four_at(line.last_square(), line.start.mover())};
    }
    const LastStand stand = last_stand_in(line);
    PlanReason reason =
        std::holds_alternative<RunsOut>(stand.plight)
            ? PlanReason(zugzwang_in(plan, stand))
            : plan_reason::TwoThreats{when_threats_come(plan, stand), finish_of(line)};
    if (is_far_off(plan, fours_in(reason))) {
        return plan_reason::FarOff{aim_towards(stand)};
    }
    return reason;
}

std::vector<Four> fours_in(const PlanReason& reason) {
    return std::visit(
        Overloaded{[](const plan_reason::FourAtOnce& now) { return std::vector{now.four}; },
                   [](const plan_reason::TwoThreats& threats) { return fours_in(threats.finish); },
                   [](const plan_reason::Zugzwang& zugzwang) { return zugzwang.keys; },
                   [](plan_reason::FarOff /*far_off*/) { return std::vector<Four>(); }},
        reason);
}

std::optional<LastStand> last_stand_of(const Plan& plan) {
    if (plan.line.winners_drops() == 1) {
        return std::nullopt;
    }
    return last_stand_in(plan.line);
}

std::optional<Plan> proved_part_of(const Plan& plan) {
    if (plan.proved_after() == 0 || plan.proof_start > last_stand_in(plan.line).discs_added) {
        return std::nullopt;
    }
    return Plan{.line = plan.line.from(plan.proof_start), .proof = plan.proof};
}

Purpose purpose_of(const Plan& plan, std::size_t index) {
    const std::optional<LastStand> stand = last_stand_of(plan);
    const Bitboard lines =
        lines_of(fours_in(reason_for(plan))) | (stand ? lines_of(stand->fours) : 0);
    return purpose_of(plan.line.after(index), plan.line.drops[index], lines);
}

Purpose purpose_of(const Plan& plan) {
    return purpose_of(plan, plan.line.starts_with_winner() ? 0 : 1);
}

Bitboard squares_to_take(const Plan& plan) {
    const auto* rows = clause_in<clause::TakeRows>(plan.proof.value().rule);
    return rows != nullptr ? squares_at_stake(plan) & rows->squares() : 0;
}

Bitboard claimed_squares(const Plan& plan) {
    const RuleProof& proof = plan.proof.value();
    if (clause_in<clause::Follow>(proof.rule) == nullptr ||
        clause_in<clause::TakeRows>(proof.rule) != nullptr) {
        return 0;
    }
    const Bitboard playable = plan.line.after(plan.proof_start + 1).playable();
    const Bitboard every_other = (squares_above(playable & odd_rows) & even_rows) |
                                 (squares_above(playable & even_rows) & odd_rows);
    return squares_at_stake(plan) & every_other & ~proof.losers_squares;
}

std::vector<Square> shown_drops(const Plan& plan) {
    const WinningLine line = plan.winners_line();
    const int count = number_of_shown_drops(plan);
    std::vector<Square> drops;
    for (std::size_t index = 0; std::ssize(drops) < count; index += 2) {
        drops.push_back(line.square_of(index));
    }
    return drops;
}

}  // namespace fourinarow
