// What `grade` prints for scripts.
#pragma once

#include <string>
#include <string_view>

#include "analysis/grade.hpp"
#include "game/numbering.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

void add_grade(JsonObject& object, const Grade& grade);

/// The columns of `grade --csv`, each with a comma before it.
inline constexpr std::string_view graded_move_headings =
    ",played,played_score,best,best_score,good,perfect";
/// The cells under those headings. After a forfeit the first two are empty.
std::string graded_move_cells(const GradedMove& move, Numbering numbering);

}  // namespace fourinarow
