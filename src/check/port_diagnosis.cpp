#include "check/port_diagnosis.hpp"

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "render/wording.hpp"

namespace fourinarow {
namespace {

Opponent other_reading(Opponent opponent) {
    return opponent == Opponent::Alden ? Opponent::Wary : Opponent::Alden;
}

/// The first step of the rule at which `played` falls behind the choice.
std::string_view deed_of(const Reasoning& due, Column played) {
    const auto& evidence = std::get<RankingEvidence>(due.evidence);
    const Standing& best = evidence.standings[due.choice.column].value();
    const Standing& taken = evidence.standings[played].value();
    if (const Bitboard forced = evidence.wins != 0 ? evidence.wins : evidence.blocks; forced != 0) {
        if ((forced & played.squares()) == 0) {
            return evidence.wins != 0 ? "missed the win" : "did not block";
        }
    } else if (taken.refusal != best.refusal) {
        return taken.refusal == Refusal::GivesWin ? "let you win" : "let you fork";
    } else if (taken.threatens != best.threatens) {
        return "made no threat";
    } else if (taken.exposes != best.exposes) {
        return "let you make a threat";
    }
    return "broke a tie wrongly";
}

}  // namespace

bool PortDiagnosis::add(const Game& game, const Judgement& judgement) {
    const Reasoning due = reason(opponent_, game.position(), {});
    RuleCount& rule = rules_[due.choice.rule];
    ++rule.due;
    plays_like_the_other_ =
        plays_like_the_other_ &&
        judgement.played == choose(other_reading(opponent_), game.position()).column;
    if (judgement.played) {
        offsets_.insert(judgement.played->index() - due.choice.column.index());
    }
    if (judgement.status != Judgement::Status::Failed) {
        return false;
    }
    const bool is_first = rule.faults.empty();
    Fault& fault =
        rule.faults[judgement.played ? deed_of(due, *judgement.played) : "gave no legal move"];
    fault.shortest = fault.count++ == 0 ? game : fault.shortest;
    ++failures_by_parity_.at(game.digits().size() % 2);
    narrow_shared_lines(game.position());
    return is_first;
}

void PortDiagnosis::narrow_shared_lines(const Position& position) {
    for (std::size_t way = 0; way < step::all.size(); ++way) {
        Bitboard live = 0;
        for (const Square start : list_squares(four_starts(all_squares, step::all.at(way)))) {
            const Bitboard discs =
                fours_from(bit_of(start), step::all.at(way)) & position.occupied();
            const bool is_one_sides =
                (discs & position.mover()) == 0 || (discs & position.waiter()) == 0;
            live |= is_one_sides && has_several(discs) ? bit_of(start) : 0;
        }
        shared_lines_.at(way) &= live;
    }
}

std::string PortDiagnosis::shared_traits() const {
    // With fewer, they would share things by chance.
    constexpr std::uint64_t telling_failures = 8;
    if (plays_like_the_other_) {
        return fmt::format(
            "It plays like {0} in every position. If that is meant, pass --opponent {0}.\n",
            name_of(other_reading(opponent_)));
    }
    const auto [even, odd] = failures_by_parity_;
    if (even + odd < telling_failures) {
        return "";
    }
    if (offsets_.size() == 1 && !offsets_.contains(0)) {
        return fmt::format(
            "Every column that it names is off by {:+}. They count from 1, or with --zero-based "
            "from 0.\n",
            *offsets_.begin());
    }
    std::string text;
    if (even == 0 || odd == 0) {
        text += fmt::format("It fails only in games that {} opened.\n", odd == 0 ? "it" : "you");
    }
    for (std::size_t way = 0; way < step::all.size(); ++way) {
        for (const Square start : list_squares(shared_lines_.at(way))) {
            const std::vector<Square> line =
                list_squares(fours_from(bit_of(start), step::all.at(way)));
            text += fmt::format("The line from {} to {} is in play in every failure.\n",
                                name_of(line.front()), name_of(line.back()));
        }
    }
    return text;
}

std::string PortDiagnosis::summary() const {
    std::string text;
    for (const auto& [rule, count] : rules_) {
        for (const auto& [deed, fault] : count.faults) {
            text +=
                fmt::format("Where {} was due, it {} in {} of {}, first at {}.\n", name_of(rule),
                            deed, fault.count, count.due, move_string(fault.shortest, numbering_));
        }
    }
    return text.empty() ? text : text + shared_traits();
}

}  // namespace fourinarow
