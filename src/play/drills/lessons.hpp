// The lessons of the course, as things to do.
#pragma once

#include <memory>

#include "play/activities/activity.hpp"

namespace fourinarow {

/// The number of the first lesson that is not done, or 1 if they all are.
int next_lesson(Progress& progress);

/// Step 0 is the lesson's introduction, and each step after it is a drill.
std::unique_ptr<Activity> lesson_step(PlayContext& context, int number, int step);

}  // namespace fourinarow
