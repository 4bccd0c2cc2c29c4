// A plan as a drill, played from either side.
#pragma once

#include <memory>

#include "play/activities/drill.hpp"

namespace fourinarow {

/// You play the winner, against the best defence.
Exercise practise_exercise(PlayContext& context, const std::shared_ptr<Rehearsal>& rehearsal);

/// You play the loser, against someone who follows the plan.
Exercise beat_exercise(PlayContext& context, const std::shared_ptr<Rehearsal>& rehearsal);

}  // namespace fourinarow
