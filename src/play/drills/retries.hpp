// A move of an old game as a drill: try it again, and play on from it.
#pragma once

#include <memory>

#include "play/activities/drill.hpp"

namespace fourinarow {

/// The move with this `number` in `subject` must be a person's.
Exercise retry_exercise(const std::shared_ptr<ReviewedGame>& subject, int number);

}  // namespace fourinarow
