// The activity of stepping along the line of a plan.
#pragma once

#include <memory>

#include "play/activities/activity.hpp"

namespace fourinarow {

/// The start of the plan as practice, with the names that the sides had where it was asked for.
Situation situation_of(const std::shared_ptr<Rehearsal>& rehearsal);

/// The plan in words. One of its footnotes follows, if any has not been told in this sitting.
std::string tell_plan(const Plan& plan, const Narrator& narrator, PlayContext& context);

/// The buttons for the ways of going through a plan.
Button ahead_button();
Button step_button();
Button practise_button();

/// Opens at the start of the plan.
std::unique_ptr<Activity> plan_viewing(PlayContext& context,
                                       const std::shared_ptr<Rehearsal>& rehearsal);

/// Opens on the first of the later boards that explain the plan.
std::unique_ptr<Activity> plan_viewing_ahead(PlayContext& context,
                                             const std::shared_ptr<Rehearsal>& rehearsal);

}  // namespace fourinarow
