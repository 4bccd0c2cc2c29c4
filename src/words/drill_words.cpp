#include "words/drill_words.hpp"

#include "util/overloaded.hpp"
#include "words/diagnosis_words.hpp"
#include "words/fact_words.hpp"
#include "words/plan_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

void say_merit(Paragraph& out, const merit::Wins& wins) {
    const Side winner = out.mover_in(wins.before);
    std::visit(
        Overloaded{
            [&](const RunsOut& runs_out) {
                out.say(
                    winner,
                    "It works because [he runs] out of safe drops, and must play under {square}.",
                    "square"_a = out.square(runs_out.four.square));
            },
            [&](const auto& threats) {
                out.say(winner, "It works because [you get] {threats}.",
                        "threats"_a = phrase_for(threats, out));
            }},
        wins.finish);
}

void say_merit(Paragraph& out, const merit::OneDrop& drop) {
    const Side mover = out.mover_in(drop.before);
    out.say(mover, "Column {column} works: it {does}.", "column"_a = out.digit(drop.column),
            "does"_a = phrase_for(drop.purpose, out));
}

void say_merit(Paragraph& out, const merit::Averts& averts) {
    const auto& [before, column, purpose] = averts.drop;
    const std::string danger = std::visit(
        Overloaded{
            [](const RunsOut&) { return std::string("leave [you] short of safe drops"); },
            [&](const auto& threats) { return "let [him] get " + phrase_for(threats, out); }},
        averts.finish);
    out.say(out.mover_in(before),
            "Column {column} works: it {does}, whereas a drop in {other} would {danger}.",
            "column"_a = out.digit(column), "does"_a = phrase_for(purpose, out),
            "other"_a = out.digit(averts.other), "danger"_a = danger);
}

}  // namespace

std::string fault_in_words(const Fault& fault, const Position& before, const Narrator& narrator) {
    Paragraph out(narrator);
    const Side mover = out.mover_in(before);
    std::visit(
        Overloaded{
            [&](const Diagnosis& diagnosis) {
                say_cause(out, diagnosis);
                out.say(mover, diagnosis.gain == Gain::Wins ? "[Your] win is gone." : "");
            },
            [&](fault::TooSlow slow) {
                out.say(mover, "That still wins, but not within {drops}.",
                        "drops"_a = counted(static_cast<std::uint64_t>(slow.drops), "drop"));
            },
            [&](fault::IsAnswered answered) {
                out.say(mover, "[He answers] in {column}, and [your] win is gone.",
                        "column"_a = out.digit(answered.answer));
            },
            [&](fault::LetsAldenOff) { out.say(mover, "Now [you] cannot beat [him] in time."); }},
        fault);
    return out.text();
}

std::string right_drops_in_words(Bitboard drops, const Narrator& narrator) {
    const std::string_view sentence =
        has_several(drops) ? "The right drops are {}." : "The right drop is {}.";
    return fmt::format(fmt::runtime(sentence), listed_columns(drops, narrator.numbering));
}

std::string goal_in_words(const Goal& goal) {
    if (goal.has_deadline()) {
        return fmt::format("Win in {}.", goal.drops);
    }
    if (goal.kind == Goal::Kind::Keep && goal.drops > 1) {
        return fmt::format("Keep the win for {} drops.", goal.drops);
    }
    return goal.is_played_out() ? "Play on to win." : "Find the drop.";
}

std::string solution_in_words(const Merit& merit, const Narrator& narrator) {
    Paragraph out(narrator);
    std::visit([&](const auto& kind) { say_merit(out, kind); }, merit);
    return out.text();
}

std::string verdict_by_plan(const Plan& plan, const Game& before, Column column,
                            const Narrator& narrator) {
    Paragraph out(narrator);
    const Side winner = out.mover_in(before.position());
    const Bitboard planned = drops_by_plan(plan, before);
    if (planned != 0 && (planned & column.squares()) == 0) {
        out.say(winner,
                "Column {column} keeps the win, but the plan takes {planned}. Undo takes it back, "
                "or type plan for a new one.",
                "column"_a = out.digit(column),
                "planned"_a = listed_columns(planned, out.numbering, "or"));
        return out.text();
    }
    out.say(winner, "Column {column} keeps the win.", "column"_a = out.digit(column));
    if (planned != 0 && plan.proof && before.size() >= plan.line.after(plan.proof_start).discs()) {
        say_rule(out, winner, plan.proof->rule);
    }
    return out.text();
}

}  // namespace fourinarow
