#include "play/drills/retries.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace fourinarow {
namespace {

/// The weakest defence is a slip only beside the rest of its game, so a retry has to outlast it.
Goal goal_of_retry(const ReviewedGame& subject, int number) {
    const Review* review = subject.review_if_made();
    const ReviewedMove* move = review != nullptr ? move_numbered(*review, number) : nullptr;
    if (move != nullptr && move->is_weakest_defence) {
        return {Goal::Kind::Survive, moves_to_win(move->score, move->before)};
    }
    return {Goal::Kind::NoMistake};
}

}  // namespace

Exercise retry_exercise(const std::shared_ptr<ReviewedGame>& subject, int number) {
    Situation situation = situation_in(subject->practice_copy(number - 1));
    situation.undo_limit = number - 1;
    situation.retrospect = Retrospect{subject, std::min(number, subject->played().game.size())};
    return {.title = fmt::format("Practice: move {} again", number),
            .situation = situation,
            .goal = goal_of_retry(*subject, number),
            .manner = Manner::Free,
            .task = fmt::format("Try move {} again, as practice.", number),
            .other_buttons = {{"Review", {Verb::Step}}}};
}

}  // namespace fourinarow
