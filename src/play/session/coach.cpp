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

Hint hint_for(const Activity& activity, int degree, Solver& solver) {
    const PlayedGame& played = activity.played();
    const Haste haste = activity.situation().haste;
    const std::optional<Opponent> opponent = played.setup.partner.opponent();
    const bool is_lost = solver.verdict(played.game.position()) == Verdict::Loss;
    const bool wants_trap = degree == fullest_hint || (degree > 1 && is_lost);
    if (!wants_trap || !opponent || opponent == Opponent::Perfect) {
        return find_hint(played.game, solver, haste);
    }
    return find_hint(played.game, solver, haste,
                     Pairing{*opponent, played.setup.first, {played.seed, &solver}},
                     hint_trap_limit / profile_of(*opponent).cost);
}

/// The column that `hint` names, and what its reason speaks of.
Marking hint_marking(const Hint& hint, Side first) {
    Marking marking =
        advice_marking(hint.game.position().landing(hint.column), Mark::Kind::Advised);
    if (const Plan* plan = hint.prospect ? std::get_if<Plan>(&*hint.prospect) : nullptr) {
        marking.add(reason_marking(*plan, first));
    }
    return marking;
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
    const Hint hint = hint_for(activity, degree, context_.solver);
    context_.heed_interruption();
    activity.note_help();
    advice_.hint_degree = degree;
    // The fullest hint puts a score on each square that can be played, and a mark would hide that.
    draw(degree == 2 ? hint_marking(hint, activity.played().setup.first) : Marking());
    if (degree == 1) {
        return {first_hint(hint, activity.narrator()), Shows::Nothing, HintFinding{hint.scores}};
    }
    const HintFinding finding{hint.scores, hint.column};
    if (degree == 2) {
        return {second_hint(hint, activity.narrator()), Shows::Change, finding};
    }
    advice_.scores = hint.scores;
    return {third_hint(hint, activity.narrator()), Shows::Change, finding};
}

Answer Coach::threats(Activity& activity) {
    keep_up_with(activity);
    const Position& position = activity.game().position();
    const Threats threats = find_threats(position, context_.solver, activity.situation().haste);
    context_.heed_interruption();
    activity.note_help();
    draw(threat_marking(position, activity.played().setup.first));
    return {threats_in_words(threats, activity.narrator()), Shows::Change, ThreatsFinding{}};
}

Answer Coach::plan(Activity& activity) {
    keep_up_with(activity);
    const Prospect prospect =
        find_prospect(activity.game().position(), context_.solver, activity.situation().haste);
    context_.heed_interruption();
    activity.note_help();
    if (const Plan* plan = std::get_if<Plan>(&prospect)) {
        draw(plan_marking(*plan, activity.played().setup.first),
             {ahead_button(), step_button(), practise_button()});
        return {tell_plan(*plan, activity.narrator(), context_), Shows::Change, prospect};
    }
    draw(advice_marking(std::get<DrawnPlan>(prospect).holding_drops, Mark::Kind::HoldsDraw));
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
    if (keeps_threats_up_ && advice_.standing_threats.value_or("").empty()) {
        // Only a listener is told of them, so nobody else need wait for the search.
        const bool is_spoken = context_.style.appearance == Appearance::Words;
        advice_.standing_threats =
            is_spoken
                ? threats_in_words(find_threats(position, context_.solver), activity.narrator())
                : "";
    }
    if (keeps_scores_up_ && activity.mover() == Mover::Person && !advice_.has_standing_scores) {
        advice_.scores = context_.solver.scores(position);
        advice_.has_standing_scores = true;
    }
    if (advice_.has_standing_scores || advice_.standing_threats) {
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
    if (advice_.standing_threats) {
        view.marking.add(threat_marking(advice_.position, view.narrator.first));
        view.advice.standing_threats = advice_.standing_threats;
    }
    if (view.buttons.empty()) {
        view.buttons = advice_.buttons;
    }
}

}  // namespace fourinarow
