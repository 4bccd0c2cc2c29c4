#include "play/session/coach.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/activities/plan_viewing.hpp"
#include "players/roster.hpp"
#include "words/hint_words.hpp"
#include "words/plan_words.hpp"
#include "words/threat_words.hpp"

namespace fourinarow {
namespace {

constexpr int fullest_hint = 3;

/// Low enough that a hint does not keep anyone waiting.
constexpr std::uint32_t hint_trap_limit = 300'000;

Findings findings_for(const Activity& activity, int degree, Solver& solver) {
    const Position& position = activity.game().position();
    Findings findings{activity.game(), solver.scores(position)};
    const Verdict verdict = solver.verdict(position);
    if (verdict == Verdict::Win) {
        findings.plan = find_plan(position, solver, activity.situation().haste);
    } else if (verdict == Verdict::Draw) {
        findings.drawn = find_drawn_plan(position, solver);
    }
    const PlayedGame& played = activity.played();
    const std::optional<Opponent> opponent = played.setup.partner.opponent();
    const bool wants_trap = degree == fullest_hint || (degree > 1 && verdict == Verdict::Loss);
    if (wants_trap && opponent && opponent != Opponent::Perfect) {
        findings.trap =
            find_trap(played.game, {*opponent, played.setup.first, {played.seed, &solver}},
                      hint_trap_limit / profile_of(*opponent).cost);
    }
    return findings;
}

}  // namespace

void Coach::keep_scores_up(bool keeps) {
    keeps_scores_up_ = keeps;
    forget();
}

void Coach::keep_threats_up(bool keeps) {
    keeps_threats_up_ = keeps;
    forget();
}

Answer Coach::hint(Activity& activity, std::optional<int> wanted_degree) {
    keep_up_with(activity);
    const int degree = wanted_degree.value_or(
        hints_by_degrees_ ? std::min(advice_.hint_degree + 1, fullest_hint) : fullest_hint);
    const Findings findings = findings_for(activity, degree, context_.solver);
    context_.heed_interruption();
    activity.note_help();
    advice_.hint_degree = degree;
    draw({});
    if (degree == 1) {
        return {first_hint(findings, activity.narrator()), Shows::Nothing,
                HintFinding{findings.scores}};
    }
    if (degree == 2) {
        return {second_hint(findings, activity.narrator()), Shows::Change,
                HintFinding{findings.scores}};
    }
    advice_.scores = findings.scores;
    return {third_hint(findings, activity.narrator()), Shows::Change, HintFinding{findings.scores}};
}

Answer Coach::threats(Activity& activity) {
    keep_up_with(activity);
    activity.note_help();
    const Position& position = activity.game().position();
    draw(threat_marking(position, activity.played().setup.first));
    return {threats_in_words(position, activity.narrator()), Shows::Change, ThreatsFinding{}};
}

Answer Coach::plan(Activity& activity) {
    keep_up_with(activity);
    const Prospect prospect =
        find_prospect(activity.game().position(), context_.solver, activity.situation().haste);
    context_.heed_interruption();
    activity.note_help();
    if (const Plan* plan = std::get_if<Plan>(&prospect)) {
        draw(plan_marking(*plan, activity.played().setup.first),
             {step_button(), practise_button()});
    } else {
        draw(advice_marking(std::get<DrawnPlan>(prospect).holding_drops, Mark::Kind::HoldsDraw));
    }
    return {plan_in_words(prospect, activity.narrator()), Shows::Change, prospect};
}

void Coach::keep_up_with(Activity& activity) {
    const Position& position = activity.game().position();
    if (advice_.position != position) {
        advice_ = {position};
    }
    if (activity.situation().is_a_test || activity.game().is_over()) {
        return;
    }
    advice_.has_standing_threats = keeps_threats_up_;
    if (keeps_scores_up_ && activity.mover() == Mover::Person && !advice_.has_standing_scores) {
        advice_.scores = context_.solver.scores(position);
        advice_.has_standing_scores = true;
    }
    if (advice_.has_standing_scores || advice_.has_standing_threats) {
        activity.note_help();
    }
}

void Coach::draw(Marking marking, std::vector<Button> buttons) {
    advice_.marking = std::move(marking);
    advice_.buttons = std::move(buttons);
}

void Coach::add_to(View& view) const {
    view.advice.scores = advice_.scores;
    view.advice.has_standing_scores = advice_.has_standing_scores;
    if (!advice_.marking.marks.empty()) {
        view.marking = advice_.marking;
    }
    if (advice_.has_standing_threats) {
        view.marking.add(threat_marking(advice_.position, view.narrator.first));
        view.advice.standing_threats = threats_in_words(advice_.position, view.narrator);
    }
    if (view.buttons.empty()) {
        view.buttons = advice_.buttons;
    }
}

}  // namespace fourinarow
