// What `grade` prints for people.
#pragma once

#include <string>

#include "analysis/grade.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

/// The table for people, and the worst mistakes. Requires a grade of at least one position.
std::string grade_report(const Grade& grade, Numbering numbering);

}  // namespace fourinarow
