#include "words/fact_words.hpp"

#include <fmt/ranges.h>

#include "util/overloaded.hpp"
#include "util/phrases.hpp"

namespace fourinarow {

std::string phrase_for(const Purpose& purpose, const Narrator& narrator) {
    return std::visit(
        Overloaded{[](const purpose::MakesFour& makes) {
                       return fmt::format("completes [your] {}", short_name_of(makes.four.line));
                   },
                   [](const purpose::Blocks& blocks) {
                       return fmt::format("blocks [his] {}", short_name_of(blocks.four.line));
                   },
                   [](const purpose::Spoils& spoils) {
                       return fmt::format("spoils [his] {}", short_name_of(spoils.line));
                   },
                   [&](const purpose::MakesWinningSquare& makes) {
                       return fmt::format("makes a winning square in {}",
                                          narrator.square(makes.four.square));
                   },
                   [&](const purpose::Threatens& threatens) {
                       return fmt::format("forces [him] to block in {}",
                                          narrator.digit(threatens.four.square.column));
                   },
                   [](const purpose::Builds& builds) {
                       return fmt::format("builds [your] {}", short_name_of(builds.line));
                   },
                   [&](const purpose::BuildsWithThreat& both) {
                       return fmt::format("builds [your] {} while [he] must block in {}",
                                          short_name_of(both.builds.line),
                                          narrator.digit(both.threatens.four.square.column));
                   },
                   [](const purpose::Spreads& spreads) {
                       return "adds to " +
                              counted(static_cast<std::uint64_t>(spreads.lines), "possible line");
                   },
                   [](purpose::Waits /*waits*/) { return std::string("is just a waiting move"); }},
        purpose);
}

std::string phrase_for(const Fork& fork, const Narrator& narrator) {
    return fmt::format("{} threats at once, in {}", fork.fours.size() == 2 ? "two" : "several",
                       narrator.columns(squares_of(fork.fours)));
}

std::string phrase_for(const Stack& stack, const Narrator& narrator) {
    return fmt::format("two threats in column {}, one on top of the other",
                       narrator.digit(stack.lower.square.column));
}

std::string phrase_for(const std::vector<Square>& drops, const Narrator& narrator) {
    std::string digits;
    for (const Square drop : drops) {
        digits += narrator.digit(drop.column);
    }
    // Several drops are numbered on the board, and those numbers must not be taken for columns.
    return fmt::format("{}{}", drops.size() > 1 ? "column " : "", fmt::join(digits, ", then "));
}

void say_finish(Paragraph& out, Side winner, const Finish& finish) {
    std::visit(Overloaded{[&](const RunsOut& runs_out) {
                              out.say(winner,
                                      "Then [he has] no safe drop, and must play under {square}.",
                                      "square"_a = out.square(runs_out.four.square));
                          },
                          [&](const auto& threats) {
                              out.say(winner, "Then [you have] {threats}.",
                                      "threats"_a = phrase_for(threats, out));
                          }},
               finish);
}

void say_tactic(Paragraph& out, std::string_view when, const Tactic& tactic) {
    const auto sentence = [&] {
        switch (tactic.kind) {
            case Tactic::Kind::OpenThree:
                return "{when} [you] can drop in {drops} for three in a row with both ends open.";
            case Tactic::Kind::OneDrop: return "{when} [you] can drop in {drops}.";
            case Tactic::Kind::Run:
                return "{when} [you] can drop in {drops}, with a threat each time.";
            case Tactic::Kind::Quiet: break;
        }
        return "{when} [you win] by force. Against [his] best defence, [you drop] in {drops}.";
    };
    const Side winner = out.mover_in(tactic.start);
    out.say(winner, sentence(), "when"_a = when, "drops"_a = phrase_for(tactic.drops, out));
    say_finish(out, winner, tactic.finish);
}

}  // namespace fourinarow
