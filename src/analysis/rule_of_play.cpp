#include "analysis/rule_of_play.hpp"

#include <array>
#include <map>
#include <utility>

#include "analysis/forcing_line.hpp"
#include "analysis/tactics.hpp"
#include "util/key_set.hpp"

namespace fourinarow {
namespace {

/// A check that needs more positions than this is given up, so that a plan comes quickly.
constexpr std::size_t most_positions = 12'000;

/// The winner's turn in `position`, if his last drop may be the game's `last_disc`th disc.
Turn turn_in(const Position& position, Bitboard losers_disc, int last_disc) {
    return {position, losers_disc, (last_disc - position.discs() + 1) / 2};
}

struct RuleChoice {
    Bitboard drops;
    bool wins_by_force = false;  ///< The drops start a forced win, so no rule is needed after them.
};

RuleChoice choice_by(const RuleOfPlay& rule, const Turn& turn) {
    Bitboard drops = safe_drops(turn.position);
    for (const Clause& one : rule) {
        if (drops == 0) {
            break;
        }
        const Bitboard wanted =
            std::visit([&](const auto& kind) { return kind.wanted(turn, drops); }, one);
        const bool finishes = std::holds_alternative<clause::RunOfThreats>(one) ||
                              std::holds_alternative<clause::TwoThreats>(one);
        if (wanted != 0 && finishes) {
            return {wanted, true};
        }
        drops = wanted != 0 ? wanted : drops;
    }
    return {drops};
}

/// Roughly how hard a rule is to remember and to follow.
int difficulty_of(const RuleProof& proof) {
    int difficulty = 0;
    for (const Clause& one : proof.rule) {
        difficulty += std::visit([](const auto& kind) { return kind.difficulty; }, one);
    }
    if (const auto* rows = clause_in<clause::TakeRows>(proof.rule)) {
        difficulty += rows->other_rows_in ? clause::TakeRows::difficulty : 0;
        difficulty += rows->else_keeps_own_squares ? clause::KeepOwnSquares::difficulty : 0;
    }
    return difficulty;
}

/// The rules to try first, with every clause that could help. They leave the winner hardly any
/// choice, so they are quick to check. The needless clauses are taken out of one that holds.
std::vector<RuleOfPlay> full_rules(const Clause& finish) {
    using namespace clause;
    std::vector<RuleOfPlay> rules = {{finish, KeepOwnSquares(), Follow(), NearMiddle()},
                                     {finish, TakeRows{true, {}, true}, Follow(), NearMiddle()},
                                     {finish, TakeRows{false, {}, true}, Follow(), NearMiddle()},
                                     {finish, Follow(), NearMiddle()},
                                     {finish, TakeRows{true}, Follow(), NearMiddle()},
                                     {finish, TakeRows{false}, Follow(), NearMiddle()}};
    for (const Column column : centre_order) {
        rules.push_back({finish, KeepOwnSquares(), Follow(), SpareColumn{column}, NearMiddle()});
    }
    for (const bool are_even : {true, false}) {
        for (const Column column : centre_order) {
            const TakeRows rows{are_even, column, true};
            rules.push_back({finish, rows, Follow(), NearMiddle()});
            rules.push_back({finish, rows, Follow(), SpareColumn{column}, NearMiddle()});
        }
    }
    return rules;
}

// Each of these removes or weakens a clause, and returns false if the rule has no such clause.

template <typename Kind>
bool remove_clause(RuleOfPlay& rule) {
    return std::erase_if(rule,
                         [](const Clause& one) { return std::holds_alternative<Kind>(one); }) > 0;
}

bool remove_finish(RuleOfPlay& rule) {
    return remove_clause<clause::RunOfThreats>(rule) || remove_clause<clause::TwoThreats>(rule);
}

bool shorten_run(RuleOfPlay& rule) {
    if (!remove_clause<clause::RunOfThreats>(rule)) {
        return false;
    }
    rule.insert(rule.begin(), clause::TwoThreats());
    return true;
}

bool remove_other_rows(RuleOfPlay& rule) {
    auto* rows = clause_in<clause::TakeRows>(rule);
    if (rows == nullptr || !rows->other_rows_in) {
        return false;
    }
    rows->other_rows_in.reset();
    return true;
}

bool remove_rows(RuleOfPlay& rule) {
    for (Clause& one : rule) {
        const auto* rows = std::get_if<clause::TakeRows>(&one);
        if (rows != nullptr && rows->other_rows_in) {
            return false;
        }
        if (rows != nullptr && rows->else_keeps_own_squares) {
            one = clause::KeepOwnSquares();
            return true;
        }
    }
    return remove_clause<clause::TakeRows>(rule);
}

bool remove_keeping(RuleOfPlay& rule) {
    if (auto* rows = clause_in<clause::TakeRows>(rule)) {
        return std::exchange(rows->else_keeps_own_squares, false);
    }
    return remove_clause<clause::KeepOwnSquares>(rule);
}

/// The clauses that are hardest to follow come first.
constexpr std::array simplifications = {remove_finish,
                                        shorten_run,
                                        remove_other_rows,
                                        remove_rows,
                                        remove_clause<clause::SpareColumn>,
                                        remove_keeping,
                                        remove_clause<clause::NearMiddle>,
                                        remove_clause<clause::Follow>};

/// Tries every drop of the loser, and every drop that the rule allows the winner.
class RuleCheck {
public:
    explicit RuleCheck(RuleProof proof) : proof_(std::move(proof)) {}

    /// The proof, with what the check has learnt.
    [[nodiscard]] RuleProof proof() const {
        RuleProof proof = proof_;
        if (forced_wins_from_.empty()) {
            remove_finish(proof.rule);
        } else if (auto* run = clause_in<clause::RunOfThreats>(proof.rule)) {
            const auto commonest = std::ranges::max_element(
                forced_wins_from_, {}, [](const auto& entry) { return entry.second; });
            run->usual_start = first_square(commonest->first);
        }
        return proof;
    }

    /// The loser is to move in `position`.
    bool beats_every_defence(const Position& position) {
        if (position.discs() + 2 > proof_.last_disc || winning_drops(position) != 0) {
            return false;
        }
        // A drop that fails to block, or that is not safe, loses at once under any rule.
        const Bitboard blocks = threatened_drops(position);
        const Bitboard defences = safe_drops(position) & (blocks != 0 ? blocks : all_squares);
        if (has_several(blocks) || defences == 0) {
            proof_.zugzwang_squares |= blocks == 0 ? position.playable() << step::upright : 0;
            return true;
        }
        if (proved_.contains(position.key())) {
            return true;
        }
        if (proved_.size() >= most_positions) {
            return false;
        }
        proof_.losers_squares |= defences;
        for (Bitboard rest = defences; rest != 0; rest &= rest - 1) {
            if (!wins_by_rule(after_drop(position, first_of(rest)), first_of(rest))) {
                return false;
            }
        }
        proved_.insert(position.key());
        return true;
    }

private:
    /// The winner is to move, and cannot make four yet. `last` is the loser's last disc.
    bool wins_by_rule(const Position& position, Bitboard last) {
        Bitboard drops = threatened_drops(position);
        if (drops == 0) {
            const RuleChoice choice =
                choice_by(proof_.rule, turn_in(position, last, proof_.last_disc));
            if (choice.wins_by_force) {
                ++forced_wins_from_[first_of(choice.drops)];
                return true;
            }
            drops = choice.drops;
        }
        for (Bitboard rest = drops; rest != 0; rest &= rest - 1) {
            if (!beats_every_defence(after_drop(position, first_of(rest)))) {
                return false;
            }
        }
        return drops != 0;
    }

    RuleProof proof_;
    KeySet proved_;
    std::map<Bitboard, int> forced_wins_from_;  ///< How many start on each square.
};

std::optional<RuleProof> check_rule(const Position& position, Column first_drop,
                                    const RuleOfPlay& rule, int last_disc) {
    RuleCheck search({rule, first_drop, last_disc});
    if (!search.beats_every_defence(position.after(first_drop))) {
        return std::nullopt;
    }
    return search.proof();
}

RuleProof simplified(const Position& position, RuleProof proof) {
    for (const auto simplify : simplifications) {
        RuleOfPlay simpler = proof.rule;
        if (simplify(simpler)) {
            proof =
                check_rule(position, proof.first_drop, simpler, proof.last_disc).value_or(proof);
        }
    }
    return proof;
}

std::optional<RuleProof> simplest_of(const std::vector<RuleOfPlay>& rules, const Position& position,
                                     const std::vector<Column>& first_drops, int last_disc) {
    // Several rules often hold. Looking at more than a few takes time and seldom finds a simpler.
    constexpr int most_compared = 4;
    constexpr int easy_enough = 2;
    std::optional<RuleProof> simplest;
    int compared = 0;
    for (const RuleOfPlay& rule : rules) {
        for (const Column first_drop : first_drops) {
            const std::optional<RuleProof> full = check_rule(position, first_drop, rule, last_disc);
            if (!full) {
                continue;
            }
            const RuleProof proof = simplified(position, *full);
            if (!simplest || difficulty_of(proof) < difficulty_of(*simplest)) {
                simplest = proof;
            }
            if (++compared == most_compared || difficulty_of(*simplest) <= easy_enough) {
                return simplest;
            }
        }
    }
    return simplest;
}

}  // namespace

Bitboard drops_by_rule(const RuleProof& proof, const Position& position, Column last) {
    if (const Bitboard wins = winning_drops(position); wins != 0) {
        return wins;
    }
    if (const Bitboard blocks = threatened_drops(position); blocks != 0) {
        return blocks;
    }
    const Bitboard losers_disc = bit_of({last, position.height(last) - 1});
    return choice_by(proof.rule, turn_in(position, losers_disc, proof.last_disc)).drops;
}

std::optional<RuleProof> find_rule(const Position& position, const std::vector<Column>& first_drops,
                                   int last_disc) {
    static const std::vector<RuleOfPlay> with_runs = full_rules(clause::RunOfThreats());
    static const std::vector<RuleOfPlay> without_runs = full_rules(clause::TwoThreats());
    std::optional<RuleProof> proof = simplest_of(with_runs, position, first_drops, last_disc);
    // Seeing a run of threats takes a solver's eye, so any rule that needs none is better.
    if (proof && clause_in<clause::RunOfThreats>(proof->rule) != nullptr) {
        return simplest_of(without_runs, position, first_drops, last_disc).value_or(*proof);
    }
    return proof;
}

}  // namespace fourinarow
