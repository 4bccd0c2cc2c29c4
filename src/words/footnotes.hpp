// A plan only names the ideas that all plans share. These explain them to a beginner.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/plan.hpp"

namespace fourinarow {

/// A short paragraph for each idea that the words of `plan` rely on. The most needed comes first.
std::vector<std::string_view> footnotes_for(const Plan& plan);

}  // namespace fourinarow
