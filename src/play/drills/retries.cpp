#include "play/drills/retries.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace fourinarow {

Exercise retry_exercise(const std::shared_ptr<ReviewedGame>& subject, int number) {
    Situation situation = situation_in(subject->practice_copy(number - 1));
    situation.undo_limit = number - 1;
    situation.retrospect = Retrospect{subject, std::min(number, subject->played().game.size())};
    return {.title = fmt::format("Practice: move {} again", number),
            .situation = situation,
            .goal = Goal{Goal::Kind::NoMistake},
            .manner = Manner::Free,
            .task = fmt::format("Try move {} again, as practice.", number),
            .other_buttons = {{"Review", {Verb::Step}}}};
}

}  // namespace fourinarow
