#include "check/port_diagnosis.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// Fewer positions than this would have things in common by chance.
constexpr std::uint64_t telling_positions = 8;

constexpr std::string_view no_legal_move = "gave no legal move";

Opponent other_reading(Opponent opponent) {
    return opponent == Opponent::Alden ? Opponent::Wary : Opponent::Alden;
}

/// The rule by which Alden or wary takes the `expected` column, if the case is his and he does.
std::optional<Rule> deciding_rule(const Case& asked, Column expected) {
    if (asked.opponent != Opponent::Alden && asked.opponent != Opponent::Wary) {
        return std::nullopt;
    }
    const Choice choice = choose(asked.opponent, asked.given->game.position());
    return choice.column == expected ? std::optional(choice.rule) : std::nullopt;
}

/// Says at which step of the rule the column `played` first falls behind the right one.
std::string_view deed_of(const Reasoning& right, Column played) {
    const auto& evidence = std::get<RankingEvidence>(right.evidence);
    const Standing& best = evidence.standings[right.choice.column].value();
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

void PortDiagnosis::Traits::add(const Position& position) {
    ++by_parity.at(static_cast<std::size_t>(position.discs() % 2));
    for (std::size_t way = 0; way < step::all.size(); ++way) {
        const int along = step::all.at(way);
        Bitboard live = 0;
        for (const Square start :
             list_squares(live_lines.at(way) & four_starts(all_squares, along))) {
            const Bitboard discs = fours_from(bit_of(start), along) & position.occupied();
            const bool has_one_colour =
                (discs & position.mover()) == 0 || (discs & position.waiter()) == 0;
            if (has_one_colour && has_several(discs)) {
                live |= bit_of(start);
            }
        }
        live_lines.at(way) = live;
    }
}

PortDiagnosis::Novelty PortDiagnosis::add(const Case& asked, const PortAnswer& answer) {
    const Game& game = asked.given->game;
    const std::optional<Rule> rule = deciding_rule(asked, answer.expected);
    RuleCount& count = rules_[rule];
    ++count.positions;
    plays_like_other_reading_ =
        plays_like_other_reading_ && rule && asked.opponent == opponent_ &&
        answer.played == choose(other_reading(opponent_), game.position()).column;
    if (answer.played) {
        offsets_.insert(answer.played->index() - answer.expected.index());
    }
    if (is_right(answer)) {
        passed_.add(game.position());
        return Novelty::None;
    }
    failed_.add(game.position());

    std::string_view deed = no_legal_move;
    if (answer.played) {
        deed = rule ? deed_of(reason(asked.opponent, game.position(), {}), *answer.played)
                    : "played another column";
    }
    Fault& fault = count.faults[deed];
    ++fault.count;
    if (fault.count > 1) {
        return Novelty::None;
    }
    fault.first = game;
    return count.faults.size() == 1 ? Novelty::FirstUnderItsRule : Novelty::FirstOfItsKind;
}

bool PortDiagnosis::fails_only_when_cornered() const {
    return std::ranges::all_of(rules_, [](const auto& entry) {
        const auto& [rule, count] = entry;
        return rule == Rule::Cornered ? !count.faults.contains(no_legal_move)
                                      : count.faults.empty();
    });
}

/// One explanation that fits every failure, or nothing.
std::string PortDiagnosis::likely_cause() const {
    if (plays_like_other_reading_) {
        return fmt::format(
            "It plays like {0} in every position. If you meant to port {0}, pass --opponent {0}.\n",
            name_of(other_reading(opponent_)));
    }
    if (fails_only_when_cornered()) {
        return "It differs only where Alden is cornered, which means that every column gives you a "
               "win or a fork.\nThe published rule leaves that case open, so this order is our "
               "reading: he would rather give a fork\nthan a win, then he prefers a threat, and "
               "then the most central column.\n";
    }
    if (failed_.by_parity[0] + failed_.by_parity[1] < telling_positions) {
        return "";
    }
    if (offsets_.size() == 1 && !offsets_.contains(0)) {
        return fmt::format(
            "Every column that it names is off by {:+}. Columns count from 1, or from 0 with "
            "--zero-based.\n",
            *offsets_.begin());
    }
    return shared_traits();
}

/// What the failed positions share and the others do not.
std::string PortDiagnosis::shared_traits() const {
    std::string text;
    for (const std::size_t parity : {0U, 1U}) {
        if (failed_.by_parity.at(parity) == 0 &&
            passed_.by_parity.at(parity) >= telling_positions) {
            text +=
                fmt::format("It fails only in games that {} opened.\n", parity == 0 ? "you" : "it");
        }
    }
    for (std::size_t way = 0; way < step::all.size(); ++way) {
        for (const Square start :
             list_squares(failed_.live_lines.at(way) & ~passed_.live_lines.at(way))) {
            const std::vector<Square> line =
                list_squares(fours_from(bit_of(start), step::all.at(way)));
            text += fmt::format(
                "In every failure, one side has two or more discs on the line from {} to {}, and "
                "the other has none.\n",
                name_of(line.front()), name_of(line.back()));
        }
    }
    return text;
}

std::string PortDiagnosis::summary() const {
    std::string text;
    for (const auto& [rule, count] : rules_) {
        const std::string where = rule ? fmt::format("Where the rule is {}", name_of(*rule))
                                       : "Where the move is not by Alden's rule";
        for (const auto& [deed, fault] : count.faults) {
            text += fmt::format("{}, the port {} in {} of {}, first at {}.\n", where, deed,
                                fault.count, counted(count.positions, "position"),
                                move_string(fault.first, numbering_));
        }
    }
    return text.empty() ? text : text + likely_cause();
}

}  // namespace fourinarow
