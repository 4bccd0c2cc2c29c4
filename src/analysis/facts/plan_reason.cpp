#include "analysis/facts/plan_reason.hpp"

#include <algorithm>

#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

plan_reason::TwoThreats::When when_threats_come(const Plan& plan) {
    using When = plan_reason::TwoThreats::When;
    const WinningLine& line = plan.line;
    if (line.winners_drops() == 1) {
        return When::Already;
    }
    // If the loser is to move, the line is only that of his best defence.
    if (!line.starts_with_winner() || !line.is_forcing()) {
        return When::Later;
    }
    return line.winners_drops() == 2 ? When::NextDrop : When::AfterRun;
}

plan_reason::Zugzwang zugzwang_in(const Plan& plan, const Four& last) {
    using Count = plan_reason::Zugzwang::Count;
    const WinningLine& line = plan.line;
    const Position& start = line.start;
    const Bitboard winners_discs = line.starts_with_winner() ? start.mover() : start.waiter();
    const Bitboard on_board = winning_squares(winners_discs, start);
    plan_reason::Zugzwang zugzwang{{last}, (on_board & bit_of(last.square)) != 0, Count::Unclear};
    Bitboard keys = bit_of(last.square);
    // A second square is a key if it is the only other on the board on which some defence ends.
    const Bitboard others =
        (plan.proof ? plan.proof->zugzwang_squares : 0) & on_board & ~last.square.column.squares();
    if (zugzwang.is_on_board) {
        keys |= has_several(others) ? 0 : others;
        zugzwang.keys.clear();
        for (const Square square : list_squares(keys)) {
            zugzwang.keys.push_back(four_at(square, winners_discs));
        }
        const Bitboard losers = winning_squares(start.occupied() ^ winners_discs, start);
        zugzwang.overshadowed = (losers & ~squares_above(keys)) == 0 ? losers : 0;
    }

    const Position end = line.after(line.drops.size() - 1);
    const auto is_on_own_rows = [&](const Four& key) { return suits_mover(key.square, end); };
    if (std::ranges::all_of(zugzwang.keys, is_on_own_rows)) {
        const bool is_last_column = !has_several(keys) && !has_several(end.playable());
        zugzwang.count = is_last_column ? Count::LastColumn : Count::OwnRows;
    }
    return zugzwang;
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
    const Finish finish = finish_of(line);
    if (const auto* runs_out = std::get_if<RunsOut>(&finish)) {
        return zugzwang_in(plan, runs_out->four);
    }
    return plan_reason::TwoThreats{when_threats_come(plan), finish};
}

std::vector<Four> fours_in(const PlanReason& reason) {
    return std::visit(
        Overloaded{[](const plan_reason::FourAtOnce& now) { return std::vector{now.four}; },
                   [](const plan_reason::TwoThreats& threats) { return fours_in(threats.finish); },
                   [](const plan_reason::Zugzwang& zugzwang) { return zugzwang.keys; }},
        reason);
}

Purpose purpose_of(const Plan& plan) {
    const WinningLine line = plan.winners_line();
    return purpose_of(line.start, line.drops.front(), lines_of(fours_in(reason_for(plan))));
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

std::vector<Square> named_drops(const Plan& plan) {
    const WinningLine line = plan.winners_line();
    const bool is_forcing_now = !plan.proof && plan.proved_after() == 0;
    const int count = is_forcing_now ? std::max(1, line.winners_drops() - 1) : 1;
    std::vector<Square> drops;
    for (std::size_t index = 0; std::ssize(drops) < count; index += 2) {
        drops.push_back(line.square_of(index));
    }
    return drops;
}

}  // namespace fourinarow
