// What `grade` prints.
#pragma once

#include <string>

#include "analysis/grade.hpp"
#include "game/numbering.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// The table and the worst mistakes. Requires a position.
std::string grade_report(const Grade& grade, Numbering numbering);

void add_grade(JsonObject& object, const Grade& grade);

}  // namespace fourinarow
