// The lessons of the course, as things to do.
#pragma once

#include <memory>

#include "play/activities/activity.hpp"

namespace fourinarow {

/// The number of the first lesson that is not done, or 1 if they all are.
int next_lesson(Progress& progress);

/// The step at which a lesson was left or, if that was solved, the first that is not.
int step_to_resume(Progress& progress, int number);

/// Step 0 is the lesson's introduction, and each step after it is a drill. The bookmark moves
/// there.
std::unique_ptr<Activity> lesson_step(PlayContext& context, int number, int step);

}  // namespace fourinarow
