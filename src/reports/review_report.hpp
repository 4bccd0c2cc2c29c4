// A whole review, as a page.
#pragma once

#include <optional>
#include <string>

#include "analysis/review.hpp"
#include "board/style.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// The lesson of the game with its board, the other slips, a chart of the score, and a table of the
/// moves, in lines not yet wrapped. The `words` style leaves out the last two.
std::string review_report(const Review& review, const Narrator& narrator, const Style& style);

}  // namespace fourinarow
