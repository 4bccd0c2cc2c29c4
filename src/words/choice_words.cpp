#include "words/choice_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/bitboard.hpp"
#include "players/roster.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::string square_names(Bitboard squares) {
    std::vector<std::string> names;
    for (const Square square : list_squares(squares)) {
        names.push_back(name_of(square));
    }
    return fmt::format("{}", fmt::join(names, " "));
}

/// A group's cell on Excel's sheet, with him to move: +1 for a disc of yours, -1 for one of his.
std::string group_with_sum(Bitboard group, const Position& position) {
    const int sum =
        std::popcount(group & position.waiter()) - std::popcount(group & position.mover());
    return fmt::format("{} sums {:+}", square_names(group), sum);
}

/// Why a column that makes no threat came first.
std::string why_quiet_column(const Reasoning& reasoning, Numbering numbering) {
    const auto& standings = std::get<RankingEvidence>(reasoning.evidence).standings;
    const Bitboard chosen = reasoning.position.landing(reasoning.choice.column);
    Bitboard safe = 0;
    Bitboard exposing = 0;
    for (const Column column : all_columns) {
        if (standings[column] && standings[column]->refusal == Refusal::None) {
            safe |= reasoning.position.landing(column);
            exposing |= standings[column]->exposes ? reasoning.position.landing(column) : 0;
        }
    }
    if (safe == chosen) {
        return "it is the only safe column";
    }
    if (most_central(safe) == reasoning.choice.column) {
        return "no safe column makes a threat, and it is the most central of them";
    }
    return fmt::format(
        "it is the most central safe column that denies you a threat, which {} would allow",
        listed_columns(exposing, numbering));
}

std::string words_of(Forecast forecast) {
    return forecast.moves == 0
               ? fmt::format("he sees nothing decided, and rates it {:+}", forecast.liking)
               : fmt::format("he sees a {} in {}", verdict_word(forecast.moves),
                             std::abs(forecast.moves));
}

std::string why_rule_applied(const Reasoning& reasoning, Numbering numbering) {
    const Bitboard others =
        threatened_drops(reasoning.position) & ~reasoning.choice.column.squares();
    const auto* sheet = std::get_if<SheetEvidence>(&reasoning.evidence);
    const auto* foresight = std::get_if<ForecastEvidence>(&reasoning.evidence);
    switch (reasoning.choice.rule) {
        case Rule::Win: return "it gives him four in a row";
        case Rule::Block:
            return others == 0 ? "you would win there"
                               : "you would win there. He cannot also stop " +
                                     listed_columns(others, numbering);
        case Rule::Cornered:
            return foresight != nullptr ? "he sees a loss in every column, and in none a later one"
                                        : "he refuses every column, and this is the least bad";
        case Rule::Threat: return "it is safe, and gives him a winning column";
        case Rule::Middle: return why_quiet_column(reasoning, numbering);
        case Rule::Pair: return "it spoils two of your discs in an open group";
        case Rule::Random:
            return "chance picked it" +
                   (sheet != nullptr ? " from " + listed_columns(sheet->candidates, numbering)
                                     : "");
        case Rule::Solved: return "no column has a better exact score";
        case Rule::Foreseen:
            return "he sees a win there that you cannot stop, by the lines he has in mind";
        case Rule::Judged: return "he sees no forced win, and rates no column higher";
    }
    return {};
}

std::string describe_standing(const Standing& standing, const Position& after,
                              Numbering numbering) {
    const std::string answers = listed_columns(standing.answers, numbering, "or");
    if (standing.refusal == Refusal::GivesWin) {
        return "he refuses it, because you would then win with " + answers;
    }
    if (standing.refusal == Refusal::GivesFork) {
        const Column answer = most_central(standing.answers);
        return fmt::format("he refuses it, because you would answer {} and threaten {}",
                           digit_of(answer, numbering),
                           listed_columns(threatened_drops(after.after(answer)), numbering));
    }
    std::string text = standing.threatens ? "safe, and threatens to win with " +
                                                listed_columns(threatened_drops(after), numbering)
                                          : "safe, but makes no threat";
    return standing.exposes ? text + "; you could make one with " + answers : text;
}

std::string words_on(std::monostate /*none*/, const Reasoning& /*reasoning*/, Column /*column*/,
                     Numbering /*numbering*/) {
    return "open";
}

std::string words_on(const RankingEvidence& evidence, const Reasoning& reasoning, Column column,
                     Numbering numbering) {
    if (evidence.wins != 0) {
        return (evidence.wins & column.squares()) != 0 ? "wins" : "does not win";
    }
    const Standing& standing = evidence.standings[column].value();
    std::string text = describe_standing(standing, reasoning.position.after(column), numbering);
    if (evidence.blocks == 0) {
        return text;
    }
    if ((evidence.blocks & column.squares()) == 0) {
        return "does not block";
    }
    return standing.refusal == Refusal::None ? "blocks your win"
                                             : "blocks your win; otherwise " + text;
}

std::string words_on(const SheetEvidence& evidence, const Reasoning& reasoning, Column column,
                     Numbering /*numbering*/) {
    const Bitboard landing = reasoning.position.landing(column);
    if (column == reasoning.choice.column && evidence.deciding_group != 0) {
        return fmt::format("{} is a gap: {}", square_names(landing),
                           group_with_sum(evidence.deciding_group, reasoning.position));
    }
    if ((evidence.forbidden & landing) != 0) {
        return fmt::format("{} is forbidden: you would win on top of it", square_names(landing));
    }
    return "open";
}

std::string words_on(const ScoreEvidence& evidence, const Reasoning& reasoning, Column column,
                     Numbering /*numbering*/) {
    const int score = evidence.scores[column].value();
    return fmt::format("for him, a {} (score {})", score_in_words(score, reasoning.position),
                       score);
}

std::string words_on(const ForecastEvidence& evidence, const Reasoning& reasoning, Column column,
                     Numbering /*numbering*/) {
    if (const std::optional<Forecast> forecast = evidence.forecasts[column]) {
        return words_of(*forecast);
    }
    const std::string_view urgent = reasoning.choice.rule == Rule::Win ? "wins" : "blocks your win";
    return std::string(column == reasoning.choice.column ? urgent : "not weighed");
}

std::string list_waiting_groups(const SheetEvidence& evidence, const Position& position) {
    std::string text;
    for (const Bitboard group : evidence.waiting_groups) {
        const Bitboard gap = group & ~position.occupied();
        text += fmt::format("{}; its gap {} cannot be played yet, so {} is forbidden (!).\n",
                            group_with_sum(group, position), square_names(gap),
                            square_names(gap >> step::upright));
    }
    return text;
}

std::string list_blind_spots(const ForecastEvidence& evidence, const Position& position) {
    std::string text = fmt::format("He looks {} discs ahead, with {} of the 69 lines in mind.",
                                   evidence.depth, evidence.lines_seen);
    for (const Bitboard line : evidence.overlooked) {
        text +=
            fmt::format(" He overlooks {} three in {}.",
                        (line & position.mover()) != 0 ? "his own" : "your", square_names(line));
    }
    return text + '\n';
}

}  // namespace

std::string words_on_column(const Reasoning& reasoning, Column column, Numbering numbering) {
    if (!reasoning.position.is_open(column)) {
        return "full";
    }
    return std::visit(
        [&](const auto& evidence) { return words_on(evidence, reasoning, column, numbering); },
        reasoning.evidence);
}

std::string choice_in_words(const Reasoning& reasoning, Numbering numbering) {
    return fmt::format("{} takes {}: {}.", profile_of(reasoning.opponent).title,
                       digit_of(reasoning.choice.column, numbering),
                       why_rule_applied(reasoning, numbering));
}

std::string further_evidence_in_words(const Reasoning& reasoning) {
    if (const auto* sheet = std::get_if<SheetEvidence>(&reasoning.evidence)) {
        return list_waiting_groups(*sheet, reasoning.position);
    }
    if (const auto* foresight = std::get_if<ForecastEvidence>(&reasoning.evidence)) {
        return list_blind_spots(*foresight, reasoning.position);
    }
    return "";
}

}  // namespace fourinarow
