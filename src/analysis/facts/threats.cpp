#include "analysis/facts/threats.hpp"

#include <algorithm>

namespace fourinarow {
namespace {

ThreatGroup::Worth worth_of(Square square, bool is_movers, const Position& position) {
    using Worth = ThreatGroup::Worth;
    const Bitboard bit = bit_of(square);
    if ((bit & position.playable()) != 0) {
        if (is_movers) {
            return Worth::WinsNow;
        }
        if (winning_drops(position) != 0) {
            return Worth::ComesTooLate;
        }
        return has_several(threatened_drops(position)) ? Worth::TooMany : Worth::MustBeBlocked;
    }
    const Bitboard discs = is_movers ? position.mover() : position.waiter();
    const Bitboard own = winning_squares(discs, position);
    if ((squares_above(winning_squares(position.occupied() ^ discs, position)) & bit) != 0) {
        return Worth::Overshadowed;
    }
    if (((own << step::upright | squares_under(own)) & bit) != 0) {
        return Worth::Stacked;
    }
    return suits_mover(square, position) == is_movers ? Worth::OwnRows : Worth::OtherRows;
}

void add_groups(Threats& threats, Bitboard squares, bool is_movers) {
    for (const Square square : list_squares(squares)) {
        const ThreatGroup::Worth worth = worth_of(square, is_movers, threats.position);
        const auto group = std::ranges::find_if(threats.groups, [&](const ThreatGroup& other) {
            return other.is_movers == is_movers && other.worth == worth;
        });
        if (group != threats.groups.end()) {
            group->squares |= bit_of(square);
        } else {
            threats.groups.push_back({is_movers, worth, bit_of(square)});
        }
    }
}

}  // namespace

Threats find_threats(const Position& position, Solver& solver, Haste haste) {
    Threats threats{position};
    const Bitboard movers = winning_squares(position.mover(), position);
    const Bitboard waiters = winning_squares(position.waiter(), position);
    Bitboard movers_told = 0;
    Bitboard waiters_told = 0;
    const std::optional<Plan> plan =
        (movers | waiters) != 0 ? find_plan(position, solver, haste) : std::nullopt;
    if (plan) {
        const PlanReason reason = reason_for(*plan);
        const auto* zugzwang = std::get_if<plan_reason::Zugzwang>(&reason);
        if (zugzwang != nullptr && zugzwang->is_on_board) {
            threats.decisive = reason;
            threats.is_mover_winning = plan->line.starts_with_winner();
            const Bitboard keys = squares_of(zugzwang->keys);
            movers_told = threats.is_mover_winning ? keys : zugzwang->overshadowed;
            waiters_told = threats.is_mover_winning ? zugzwang->overshadowed : keys;
        }
    }
    add_groups(threats, movers & ~movers_told, true);
    add_groups(threats, waiters & ~waiters_told, false);
    std::ranges::stable_sort(threats.groups, {}, &ThreatGroup::worth);
    return threats;
}

}  // namespace fourinarow
