#include "words/plan_words.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "util/overloaded.hpp"
#include "words/diagnosis_words.hpp"
#include "words/fact_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// `a rising diagonal and a line across row 3`. Fours that overlap along one line share a name.
std::string names_of_lines(const std::vector<Four>& fours) {
    std::vector<std::string> names;
    for (auto four = fours.begin(); four != fours.end(); ++four) {
        const auto overlaps = [&](const Four& other) {
            return has_several(other.line & four->line);
        };
        if (std::none_of(fours.begin(), four, overlaps)) {
            const std::string name = short_name_of(four->line);
            const bool is_repeat = std::ranges::count(names, "a " + name) > 0;
            names.push_back(fmt::format("{} {}", is_repeat ? "another" : "a", name));
        }
    }
    return listed(names);
}

void say_why(Paragraph& out, Side winner, const plan_reason::FourAtOnce& now) {
    out.say(winner, "[You] can make four at once, with a {line}.",
            "line"_a = short_name_of(now.four.line));
}

void say_why(Paragraph& out, Side winner, const plan_reason::TwoThreats& two) {
    using When = plan_reason::TwoThreats::When;
    const auto sentence = [&] {
        switch (two.when) {
            case When::Already: return "[You have] {threats}.";
            case When::NextDrop: return "[You] can get {threats}.";
            case When::AfterRun: return "[You] can force [your] way to {threats}.";
            case When::AfterSqueeze:
                return "Against [his] best defence, [you win] with {lines}. In the end [he runs] "
                       "out of other drops, and must allow {threats}.";
            case When::Later: break;
        }
        return "Against [his] best defence, [you win] with {lines}. That gives {threats}.";
    };
    const auto say_threats = [&](const auto& threats) {
        out.say(winner, sentence(), "threats"_a = phrase_for(threats, out),
                "lines"_a = names_of_lines(fours_in(two.finish)));
    };
    if (const auto* stack = std::get_if<Stack>(&two.finish)) {
        say_threats(*stack);
        out.say(winner, "Blocking row {lower} opens row {upper}.",
                "lower"_a = stack->lower.square.row + 1, "upper"_a = stack->upper.square.row + 1);
    } else {
        say_threats(std::get<Fork>(two.finish));
        out.say(winner, "[He] can block only one.");
    }
}

using Zugzwang = plan_reason::Zugzwang;

std::string_view sentence_on_keys(const Zugzwang& zugzwang) {
    if (zugzwang.keys.size() == 1) {
        return zugzwang.is_on_board
                   ? "[Your] {line} needs only {squares}."
                   : "Against [his] best defence, [you build] {lines} with one gap, in {squares}.";
    }
    return zugzwang.is_on_board ? "[You] would make four in {squares}, with {lines}."
                                : "Against [his] best defence, [you get] winning squares in "
                                  "{squares}, with {lines}.";
}

void say_why(Paragraph& out, Side winner, const Zugzwang& zugzwang) {
    const bool has_opened = winner == out.first;
    out.say(winner, sentence_on_keys(zugzwang), "lines"_a = names_of_lines(zugzwang.keys),
            "line"_a = short_name_of(zugzwang.keys.front().line),
            "squares"_a = out.squares(squares_of(zugzwang.keys)));
    if (zugzwang.overshadowed != 0) {
        out.say(winner, has_several(zugzwang.overshadowed)
                            ? "[His] winning squares lie above that, so they come too late."
                            : "[His] winning square lies above that, so it comes too late.");
    }
    out.say(
        other(winner),
        zugzwang.is_on_own_rows
            ? "As [he] moved {place}, a gap on an {parity} row suits [him]: [you run] out of "
              "safe drops, and must play under {it}."
            : "With those columns closed, [you run] out of safe drops, and must play under {it}.",
        "parity"_a = has_opened ? "odd" : "even", "place"_a = has_opened ? "first" : "second",
        "it"_a = zugzwang.keys.size() == 1 ? "it" : "one");
}

std::string_view sentence_on(plan_reason::FarOff::Aim aim) {
    using Aim = plan_reason::FarOff::Aim;
    switch (aim) {
        case Aim::OwnRows:
            return "As [you] moved {place}, [!aim] for a winning square on row {rows}: [he] dare "
                   "not drop under it, and will run out of other drops.";
        case Aim::Squeeze:
            return "[!Aim] for winning squares that [he] dare not drop under: [he runs] out of "
                   "other drops, and must give way.";
        case Aim::TwoThreats: break;
    }
    return "[!Aim] for two threats at once, or one on top of another: [he] cannot stop both.";
}

void say_why(Paragraph& out, Side winner, plan_reason::FarOff far_off) {
    const bool has_opened = winner == out.first;
    out.say(winner, "No single line is sure to win yet.");
    out.say(winner, sentence_on(far_off.aim), "place"_a = has_opened ? "first" : "second",
            "rows"_a = has_opened ? "3 or 5" : "2, 4 or 6");
}

std::string phrase_for(const clause::TakeRows& rows, const Narrator& narrator) {
    const auto parity = [](bool is_even) { return is_even ? "even" : "odd"; };
    std::string phrase = fmt::format("[!take] an {} row", parity(rows.are_even));
    if (rows.other_rows_in) {
        phrase += fmt::format(" (an {} one in column {})", parity(!rows.are_even),
                              narrator.digit(*rows.other_rows_in));
    }
    return rows.else_keeps_own_squares
               ? phrase + ", or else [!keep] from under [your] own winning squares"
               : phrase;
}

std::string phrase_for(const Clause& clause, const Narrator& narrator) {
    using Phrase = std::string;
    return std::visit(
        Overloaded{[&](const clause::RunOfThreats& run) {
                       return fmt::format("[!win] by a run of threats (often from {})",
                                          narrator.square(run.usual_start.value()));
                   },
                   [](clause::TwoThreats) -> Phrase { return "[!make] two threats at once"; },
                   [&](const clause::TakeRows& rows) { return phrase_for(rows, narrator); },
                   [](clause::KeepOwnSquares) -> Phrase {
                       return "[!keep] from under [your] own winning squares";
                   },
                   [](clause::Follow) -> Phrase { return "[!drop] on top of [his] last disc"; },
                   [&](const clause::SpareColumn& spare) {
                       return fmt::format("[!drop] in {}", narrator.digit(spare.column));
                   },
                   [](clause::NearMiddle) -> Phrase { return "[!drop] nearest the middle"; }},
        clause);
}

/// The winner's part of a plan, from his next drop on.
void say_drops(Paragraph& out, Side winner, const Plan& plan) {
    const std::vector<Square> drops = shown_drops(plan);
    const std::string columns = phrase_for(drops, out);
    const Purpose purpose = purpose_of(plan);
    const bool blocks = std::holds_alternative<purpose::Blocks>(purpose);
    if (plan.proved_after() > 0) {
        out.say(winner, "For now, [!drop] in {column}, which {does}.",
                "column"_a = out.digit(drops.front().column), "does"_a = phrase_for(purpose, out));
        out.say(winner, "Ask again next turn.");
    } else if (drops.size() > 1) {
        out.say(winner, "[!Drop] in {columns}, with a threat each time.", "columns"_a = columns);
        if (blocks) {
            out.say(winner, "The first of those also blocks [him].");
        }
    } else {
        out.say(winner, blocks ? "[!Drop] in {columns} to block [him]." : "[!Drop] in {columns}.",
                "columns"_a = columns);
    }
    if (plan.is_rule_now()) {
        say_rule(out, winner, plan.proof->rule);
    }
}

}  // namespace

void say_reason(Paragraph& out, Side winner, const PlanReason& reason) {
    std::visit([&](const auto& kind) { say_why(out, winner, kind); }, reason);
}

void say_rule(Paragraph& out, Side winner, const RuleOfPlay& rule) {
    std::vector<std::string> phrases;
    for (const Clause& clause : rule) {
        phrases.push_back(phrase_for(clause, out));
    }
    if (phrases.empty()) {
        out.say(winner, "From then on, [!make] the three checks.");
    } else if (phrases.size() == 1) {
        out.say(winner, "From then on, [!make] the three checks, and {aim} whenever [you] can.",
                "aim"_a = phrases.front());
    } else {
        out.say(winner, "From then on, [!make] the three checks.");
        out.say(winner, "Next, by priority: {aims}.",
                "aims"_a = fmt::format("{}", fmt::join(phrases, "; ")));
    }
    out.say(winner, clause_in<clause::RunOfThreats>(rule) != nullptr
                        ? "Ask again whenever in doubt."
                        : "[Your] remaining choices all win.");
}

std::string plan_in_words(const Plan& plan, const Narrator& narrator) {
    const WinningLine& line = plan.line;
    const Side winner = narrator.mover_in(plan.winners_line().start);
    Paragraph out(narrator);
    say_reason(out, winner, reason_for(plan));
    if (line.drops.size() == 2) {
        return out.text();  // Every defence loses at once.
    }
    if (!line.starts_with_winner()) {
        out.say(winner, "[He] can hold out longest with {column}.",
                "column"_a = out.digit(line.drops.front()));
    }
    say_drops(out, winner, plan);
    return out.text();
}

std::string plan_in_words(const DrawnPlan& plan, const Narrator& narrator) {
    const Side mover = narrator.mover_in(plan.position);
    Paragraph out(narrator);
    out.say(mover, "With best play this is a draw.");
    if (!plan.temptation) {
        out.say(mover, "Every drop that [you] can make holds it.");
        return out.text();
    }
    out.say(mover, "[You hold] it only in column {columns}.",
            "columns"_a = listed_columns(plan.holding_drops, out.numbering, "or"));
    out.say(mover, "A drop in {column} loses.", "column"_a = out.digit(plan.temptation->played));
    say_cause(out, *plan.temptation);
    return out.text();
}

std::string plan_in_words(const Prospect& prospect, const Narrator& narrator) {
    return std::visit([&](const auto& plan) { return plan_in_words(plan, narrator); }, prospect);
}

std::string way_to_proof_in_words(const Plan& plan, const Narrator& narrator) {
    std::string digits;
    for (std::size_t index = 0; index < plan.proof_start; ++index) {
        digits += narrator.digit(plan.line.drops[index]);
    }
    Paragraph out(narrator);
    out.say(out.mover_in(plan.winners_line().start),
            "If [he defends] as well as [he] can, the drops {columns} lead to this board.",
            "columns"_a = fmt::format("{}", fmt::join(digits, " ")));
    return out.text();
}

std::string step_in_words(const Plan& plan, std::size_t index, const Narrator& narrator) {
    const Position before = plan.line.after(index);
    const Column column = plan.line.drops[index];
    const Side mover = narrator.mover_in(before);
    Paragraph out(narrator);
    const Purpose purpose = purpose_of(plan, index);
    const std::size_t drops_left = plan.line.drops.size() - index;
    const auto say = [&](std::string_view sentence) {
        out.say(mover, sentence, "column"_a = out.digit(column),
                "does"_a = phrase_for(purpose, out));
    };
    if (drops_left == 3 && plan.line.ending() != Ending::Zugzwang) {
        say("[You drop] in {column}.");
        say_finish(out, mover, finish_of(plan.line));
    } else if ((safe_drops(before) | winning_drops(before) | threatened_drops(before)) == 0) {
        say("[You have] no safe drop left, and must play in {column}.");
    } else if (drops_left % 2 == 0 && std::holds_alternative<purpose::Spoils>(purpose)) {
        // It may have the same name as the line that wins, which the loser never spoils.
        say("[You drop] in {column}, which spoils one of [his] other lines.");
    } else {
        say("[You drop] in {column}, which {does}.");
    }
    return out.text();
}

}  // namespace fourinarow
