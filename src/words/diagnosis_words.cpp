#include "words/diagnosis_words.hpp"

#include "util/overloaded.hpp"
#include "util/phrases.hpp"
#include "words/fact_words.hpp"

namespace fourinarow {
namespace {

// Each of these is about the `mover`, who made the drop.

void say_of_drop(Paragraph& out, Side mover, const cause::MissesFour& misses) {
    out.say(mover, "That misses a chance to make four, with [your] {line}.",
            "line"_a = short_name_of(misses.four.line));
}

void say_of_drop(Paragraph& out, Side mover, const cause::LeavesThree& leaves) {
    out.say(mover, "That leaves [him] free to make four in column {column}.",
            "column"_a = out.digit(leaves.four.square.column));
}

void say_of_drop(Paragraph& out, Side mover, const cause::GoesUnder& under) {
    out.say(mover, "That lets [him] drop on top of it and make four, with a {line}.",
            "line"_a = short_name_of(under.four.line));
}

void say_of_drop(Paragraph& out, Side /*mover*/, const cause::AllowsTactic& allows) {
    say_tactic(out, "Now", allows.tactic);
}

void say_of_drop(Paragraph& out, Side mover, const cause::OpensSquare& opens) {
    out.say(mover, "That opens the square above it.");
    say_tactic(out, "Now", opens.tactic);
}

void say_of_drop(Paragraph& out, Side mover, const cause::MissesTactic& misses) {
    out.say(mover, "That misses a sure win in {drops}.",
            "drops"_a = counted(misses.tactic.drops.size() + 1, "drop"));
}

void say_of_drop(Paragraph& out, Side mover, const cause::GivesUpSquare& gives_up) {
    out.say(mover,
            "That lets [him] take the square above it, which would have completed [your] {line}.",
            "line"_a = short_name_of(gives_up.four.line));
}

void say_of_drop(Paragraph& out, Side mover, const cause::AllowsWinningSquare& allows) {
    out.say(mover,
            "That lets [him] drop in {column} and get a winning square in {square}, for a {line}.",
            "column"_a = out.digit(allows.drop.column), "square"_a = out.square(allows.four.square),
            "line"_a = short_name_of(allows.four.line));
    out.say(mover, "From then on, [you] can never drop just under it.");
}

void say_of_drop(Paragraph& out, Side mover, const cause::LeavesLine& leaves) {
    out.say(mover, "That leaves [him] {line}, which [he has] begun and which helps [him] to win.",
            "line"_a = out.line(leaves.line));
}

void say_of_drop(Paragraph& out, Side mover, const cause::MissesWinningSquare& misses) {
    out.say(mover, "That misses a chance to put a third disc in [your] {line}.",
            "line"_a = short_name_of(misses.four.line));
}

void say_of_drop(Paragraph& out, Side mover, const cause::FewerLines& counts) {
    out.say(mover,
            "That square lies on {lines} that either side could make, and a better one lies on "
            "{more} lines.",
            "lines"_a = counted(static_cast<std::uint64_t>(counts.lines), "line"),
            "more"_a = counts.better_lines);
}

void say_of_drop(Paragraph& out, Side mover, const cause::Deep& /*deep*/) {
    out.say(mover, "That is a deep mistake, and the board shows no short reason for it.");
}

std::string phrase_for_gain(const Diagnosis& diagnosis) {
    switch (diagnosis.gain) {
        case Gain::Wins: return "wins with best play";
        case Gain::WinsSooner: return "wins sooner";
        case Gain::Draws: return "holds the draw";
        case Gain::LastsLonger: break;
    }
    const int drops = moves_to_win(diagnosis.best_score, diagnosis.before);
    return fmt::format("keeps [him] {} drops from a win", drops);
}

/// What the better drop does, as far as the board shows it.
std::string phrase_for_better_drop(const Diagnosis& diagnosis, const Narrator& narrator) {
    std::string gain = phrase_for_gain(diagnosis);
    if (diagnosis.remedy) {
        const std::string does = phrase_for(*diagnosis.remedy, narrator);
        // A threat leaves the cause in place, and a deep cause is unseen, so the gain must be said.
        const bool is_indirect = std::holds_alternative<purpose::Threatens>(*diagnosis.remedy) ||
                                 std::holds_alternative<cause::Deep>(diagnosis.cause);
        return is_indirect ? fmt::format("{} and {}", does, gain) : does;
    }
    const bool opens_square = std::holds_alternative<cause::GoesUnder>(diagnosis.cause) ||
                              std::holds_alternative<cause::OpensSquare>(diagnosis.cause);
    if (!opens_square) {
        return gain;
    }
    const std::string leaves =
        fmt::format("leaves column {} alone", narrator.digit(diagnosis.played));
    return diagnosis.gain == Gain::LastsLonger ? leaves : fmt::format("{} and {}", leaves, gain);
}

std::string_view advice_against(const Tactic& tactic) {
    if (std::holds_alternative<RunsOut>(tactic.finish)) {
        return "Late in the game, count the safe drops that each side has left.";
    }
    switch (tactic.kind) {
        case Tactic::Kind::OpenThree:
            return "Block two discs in a line straight away if they have room at both ends.";
        case Tactic::Kind::OneDrop:
            return "Before each drop, look for a square that would give the other side two "
                   "threats.";
        case Tactic::Kind::Run:
        case Tactic::Kind::Quiet: break;
    }
    return "Before you build your own lines, try out each threat that the other side could make.";
}

}  // namespace

void say_cause(Paragraph& out, const Diagnosis& diagnosis) {
    const Side mover = out.mover_in(diagnosis.before);
    std::visit([&](const auto& cause) { say_of_drop(out, mover, cause); }, diagnosis.cause);
}

void say_better_drop(Paragraph& out, const Diagnosis& diagnosis) {
    if (const auto* misses = std::get_if<cause::MissesTactic>(&diagnosis.cause)) {
        say_tactic(out, "Instead,", misses->tactic);
        return;
    }
    out.say(out.mover_in(diagnosis.before), "The better drop is {column}, which {does}.",
            "column"_a = out.digit(diagnosis.better),
            "does"_a = phrase_for_better_drop(diagnosis, out));
}

std::string_view advice_after(const Cause& cause) {
    constexpr std::string_view mind_the_square_above =
        "Before each drop, check what the square above it would give the other side.";
    constexpr std::string_view spoil_lines_early =
        "Spoil the other side's lines before they get a third disc, even high on the board.";
    using Advice = std::string_view;
    return std::visit(
        Overloaded{
            [](const cause::MissesFour&) -> Advice {
                return "Before each drop, look for a column that gives you four.";
            },
            [](const cause::LeavesThree&) -> Advice {
                return "Before each drop, look for a column where the other side could make four.";
            },
            [&](const cause::GoesUnder&) { return mind_the_square_above; },
            [](const cause::AllowsTactic& allows) { return advice_against(allows.tactic); },
            [&](const cause::OpensSquare&) { return mind_the_square_above; },
            [](const cause::MissesTactic&) -> Advice {
                return "Try out each of your threats, and see where it leads.";
            },
            [](const cause::GivesUpSquare&) -> Advice {
                return "Keep from under your own winning squares, so that the other side has to "
                       "play there.";
            },
            [&](const cause::AllowsWinningSquare&) { return spoil_lines_early; },
            [&](const cause::LeavesLine&) { return spoil_lines_early; },
            [](const cause::MissesWinningSquare&) -> Advice {
                return "Make threats that cannot be blocked yet, because those last.";
            },
            [](const cause::FewerLines&) -> Advice {
                return "When nothing is urgent, take a square that lies on many lines, near the "
                       "middle.";
            },
            [](const cause::Deep&) -> Advice {
                return "When nothing is urgent, ask what each drop builds, and what it takes from "
                       "the other side.";
            }},
        cause);
}

}  // namespace fourinarow
