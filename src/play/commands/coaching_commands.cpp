#include "play/commands/coaching_commands.hpp"

#include <fmt/format.h>

#include "play/activities/plan_viewing.hpp"
#include "play/drills/plan_practice.hpp"
#include "reports/choice_report.hpp"

namespace fourinarow {
namespace {

Note go_through(Session& session, const std::shared_ptr<Rehearsal>& rehearsal,
                std::string_view way) {
    PlayContext& context = session.context();
    if (way == "step" || way == "ahead") {
        const auto make_viewing = way == "ahead" ? plan_viewing_ahead : plan_viewing;
        return session.open(make_viewing(context, rehearsal), Session::Over::PresentActivity);
    }
    const auto make_exercise = way == "beat" ? beat_exercise : practise_exercise;
    return session.open(drill(context, make_exercise(context, rehearsal)),
                        Session::Over::PresentActivity);
}

}  // namespace

Result<Response> hint_command(Session& session, const Request& request) {
    Activity& activity = session.activity();
    if (!request.word.empty()) {
        session.coach().keep_scores_up(request.word == "on");
        return {Note{.shows = Shows::Change}};
    }
    if (activity.game().is_over()) {
        return game_is_over();
    }
    if (!activity.situation().is_persons_move(activity.game().size())) {
        return bad_command("it is his turn here; step to one of yours, or try plan");
    }
    return {session.coach().hint(activity, request.number)};
}

Result<Response> threats_command(Session& session, const Request& request) {
    const bool is_over = session.activity().game().is_over();
    if (!request.word.empty()) {
        session.coach().keep_threats_up(request.word == "on");
    }
    if (request.word == "off" || (request.word == "on" && is_over)) {
        return {Note{.shows = Shows::Change}};
    }
    if (is_over) {
        return game_is_over();
    }
    return {session.coach().threats(session.activity())};
}

Result<Response> plan_command(Session& session, const Request& request) {
    Activity& activity = session.activity();
    const std::shared_ptr<Rehearsal> rehearsal = activity.situation().rehearsal;
    if (rehearsal && !request.word.empty() && activity.game() != rehearsal->replanned_at) {
        session.close_activity();
        return {go_through(session, rehearsal, request.word)};
    }
    if (activity.game().is_over()) {
        return game_is_over();
    }
    if (request.word.empty()) {
        const Answer answer = session.coach().plan(activity);
        if (rehearsal && activity.game() != rehearsal->from.played.game) {
            rehearsal->replanned_at = activity.game();
        }
        return {answer};
    }
    const Situation& from = activity.situation();
    const std::optional<Plan> plan =
        find_plan(activity.game().position(), session.context().solver, from.haste);
    session.context().heed_interruption();
    if (!plan) {
        return bad_command("this position is a draw, so there is no win to go through; try plan");
    }
    activity.note_help();
    return {go_through(session, std::make_shared<Rehearsal>(Rehearsal{from, *plan}), request.word)};
}

Result<Response> why_command(Session& session, const Request& /*request*/) {
    const Activity& activity = session.activity();
    if (activity.situation().rehearsal) {
        return bad_command("the plan is the reason here; type plan");
    }
    const PlayedGame& played = activity.played();
    const std::optional<Opponent> opponent = played.setup.partner.opponent();
    if (!opponent) {
        return bad_command("only the other player knows why; try hint or review");
    }
    const Game& game = played.game;
    const int index = game.size() - (activity.situation().is_persons_move(game.size()) ? 1 : 2);
    if (index < activity.situation().given_discs) {
        return bad_command("he has made no choice yet; drop a disc first");
    }
    const Reasoning reasoning =
        reason(*opponent, game.prefix(index).position(), {played.seed, &session.context().solver});
    std::string page = choice_report(reasoning, activity.style());
    if (reasoning.choice.column != game.move(index)) {
        page += fmt::format("His disc in {} came with the loaded moves; it was not his choice.\n",
                            activity.narrator().digit(game.move(index)));
    }
    return {Page{page}};
}

}  // namespace fourinarow
