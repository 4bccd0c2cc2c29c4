#include "words/drill_words.hpp"

#include <fmt/format.h>

#include "util/overloaded.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {

std::string fault_in_words(const Fault& fault, Column column, const Narrator& narrator) {
    const char digit = narrator.digit(column);
    return std::visit(
        Overloaded{
            [&](fault::MissesFour) {
                return fmt::format("You could have made four, and column {} does not.", digit);
            },
            [&](const fault::AllowsWin& allows) {
                return fmt::format("After {}, {}.", digit, gist_of(allows.win, narrator));
            },
            [&](fault::LosesSlowly) {
                return fmt::format("After {}, he can force a slow win.", digit);
            },
            [&](fault::OnlyDraws) { return fmt::format("After {}, he can hold a draw.", digit); },
            [&](fault::TooSlow slow) {
                return fmt::format("After {} you can still win, but not within {}.", digit,
                                   counted(static_cast<std::uint64_t>(slow.drops), "drop"));
            },
            [&](fault::IsAnswered answered) {
                return fmt::format("After {}, he answers in {}, and your win is gone.", digit,
                                   narrator.digit(answered.answer));
            },
            [&](fault::LetsAldenOff) {
                return fmt::format("After {}, you cannot beat him in time.", digit);
            }},
        fault);
}

std::string goal_in_words(const Goal& goal) {
    if (goal.has_deadline()) {
        return fmt::format("Win in {}.", goal.drops);
    }
    return goal.is_played_out() ? "Play on to win." : "Find the drop.";
}

std::string solution_in_words(const Merit& merit, const Narrator& narrator) {
    return std::visit(Overloaded{[&](const merit::Wins& wins) {
                                     return fmt::format("It works because {}.",
                                                        ending_in_words(wins.line, narrator));
                                 },
                                 [&](const merit::Averts& averts) {
                                     return fmt::format("Column {} holds. After {} instead, {}.",
                                                        narrator.digit(averts.column),
                                                        narrator.digit(averts.other),
                                                        gist_of(averts.win, narrator));
                                 },
                                 [&](const merit::Holds& holds) {
                                     return fmt::format("Column {} holds: a {} with perfect play.",
                                                        narrator.digit(holds.column),
                                                        score_in_words(holds.score, holds.before));
                                 }},
                      merit);
}

std::string verdict_by_plan(const Plan& plan, const Game& before, Column column,
                            const Narrator& narrator) {
    const Bitboard planned = drops_by_plan(plan, before);
    const std::string verdict = fmt::format("Column {} keeps the win", narrator.digit(column));
    if (planned == 0) {
        return verdict + '.';
    }
    if ((planned & column.squares()) == 0) {
        return fmt::format(
            "{}, but the plan said {}. Undo takes it back, or type plan for a new one.", verdict,
            listed_columns(planned, narrator.numbering, "or"));
    }
    const bool follows_rule =
        plan.rule && before.size() >= plan.line.after(plan.proof_start).discs();
    return verdict + (follows_rule ? ". " + rule_in_words(plan, narrator) : ".");
}

}  // namespace fourinarow
