#include "play/drills/plan_practice.hpp"

#include <fmt/format.h>

#include "play/activities/plan_viewing.hpp"

namespace fourinarow {
namespace {

Side winning_side(const Rehearsal& rehearsal) {
    const Side mover = side_to_move(rehearsal.from.played.game, rehearsal.from.played.setup.first);
    return rehearsal.plan.line.starts_with_winner() ? mover : other(mover);
}

/// The discs keep their colours, so the person may well be playing red.
Exercise exercise_as(Side side, PlayContext& context, const std::shared_ptr<Rehearsal>& rehearsal) {
    Situation situation = situation_of(rehearsal);
    situation.names = Names::by_colour(side);
    situation.persons_side = side;
    const Side first = situation.played.setup.first;
    const Narrator narrator{situation.names, first, context.style.numbering};
    return {.title = "",
            .situation = situation,
            .goal = std::nullopt,
            .manner = Manner::Free,
            .task = fmt::format("You are {}. {}", disc_in_words(side, context.style),
                                tell_plan(rehearsal->plan, narrator, context)),
            .marking = plan_marking(rehearsal->plan, first),
            .other_buttons = {step_button()}};
}

}  // namespace

Exercise practise_exercise(PlayContext& context, const std::shared_ptr<Rehearsal>& rehearsal) {
    Exercise exercise = exercise_as(winning_side(*rehearsal), context, rehearsal);
    exercise.title = "Plan: practise it";
    exercise.goal = Goal{Goal::Kind::Win};
    exercise.defence = stubborn_defence(context.solver);
    return exercise;
}

Exercise beat_exercise(PlayContext& context, const std::shared_ptr<Rehearsal>& rehearsal) {
    Exercise exercise = exercise_as(other(winning_side(*rehearsal)), context, rehearsal);
    exercise.title = "Plan: try to beat it";
    exercise.defence = [rehearsal, &solver = context.solver](const Game& game) {
        return drop_by_plan(rehearsal->plan, game, solver);
    };
    return exercise;
}

}  // namespace fourinarow
