// What `solve --explain` prints for people.
#pragma once

#include <string>

#include "analysis/solution.hpp"
#include "board/style.hpp"
#include "game/annotated_game.hpp"

namespace fourinarow {

/// The grid, the score, the best line and the plan. Requires a solution that is explained.
std::string solution_report(const Solution& solution, const AnnotatedGame& given,
                            const Style& style);

}  // namespace fourinarow
