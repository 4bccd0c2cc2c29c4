// The activity of stepping through an old game, with its review if that has been made.
#pragma once

#include <memory>

#include "play/activities/activity.hpp"

namespace fourinarow {

/// It starts with the first `discs` of `subject` on the board.
std::unique_ptr<Activity> game_viewing(PlayContext& context, std::shared_ptr<ReviewedGame> subject,
                                       int discs);

}  // namespace fourinarow
