// A way of answering that is simple enough to say in a sentence. Once it has been checked against
// every defence, it is a proof of the win that a person can follow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/clause.hpp"
#include "fourinarow/position.hpp"

namespace fourinarow {

/// Under every rule the winner first makes the three checks: he makes four if he can, blocks if he
/// must, and never drops under a winning square of the other side. The clauses then narrow his
/// choice in their order, and one that would leave him no drop is passed over. Any drop that
/// remains will do.
using RuleOfPlay = std::vector<Clause>;

/// The clause of this kind in `rule`. Null if there is none.
template <typename Kind, typename Rule>
auto* clause_in(Rule& rule) {
    const auto found = std::ranges::find_if(
        rule, [](const Clause& clause) { return std::holds_alternative<Kind>(clause); });
    return found != rule.end() ? std::get_if<Kind>(&*found) : nullptr;
}

/// A rule that has been checked against every defence.
struct RuleProof {
    RuleOfPlay rule;
    Column first_drop;
    /// The winner's four comes with this disc of the game, or sooner.
    int last_disc = square_count;
    /// The squares on which the winner makes four after the loser has run out of safe drops.
    Bitboard zugzwang_squares = 0;
    /// The squares that the loser can get without losing at once.
    Bitboard losers_squares = 0;
};

/// The drops that a proved rule allows the winner, when the loser has just played `last`.
Bitboard drops_by_rule(const RuleProof& proof, const Position& position, Column last);

/// Looks for one of `first_drops`, and then a rule, with which the side to move wins against every
/// defence, and returns the simplest that it can prove. The drops come in order of preference. The
/// winning four must come with the game's `last_disc`th disc or sooner.
std::optional<RuleProof> find_rule(const Position& position, const std::vector<Column>& first_drops,
                                   int last_disc);

}  // namespace fourinarow
