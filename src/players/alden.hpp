// Alden, and `wary`: the same rule with one more rank.
#pragma once

#include "players/evidence.hpp"

namespace fourinarow {

Choice choose_as_alden(const Position& position, const Context& context, Evidence* evidence);
Choice choose_as_wary(const Position& position, const Context& context, Evidence* evidence);

}  // namespace fourinarow
