// The activity of stepping along the line of a plan.
#pragma once

#include <memory>

#include "play/activities/activity.hpp"

namespace fourinarow {

/// The start of the plan as practice, with the names that the sides had where it was asked for.
Situation situation_of(const std::shared_ptr<Rehearsal>& rehearsal);

/// The buttons for the ways of going through a plan.
Button step_button();
Button practise_button();

std::unique_ptr<Activity> plan_viewing(PlayContext& context,
                                       const std::shared_ptr<Rehearsal>& rehearsal);

}  // namespace fourinarow
