// The opponent who asks the solver.
#pragma once

#include "players/evidence.hpp"

namespace fourinarow {

Choice choose_perfectly(const Position& position, const Context& context, Evidence* evidence);

}  // namespace fourinarow
