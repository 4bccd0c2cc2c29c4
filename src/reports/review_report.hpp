// A whole review, as a page.
#pragma once

#include <optional>
#include <string>

#include "analysis/review.hpp"
#include "board/style.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// How the game was won and where it was lost, a chart of the score, and a table of the moves, in
/// lines not yet wrapped. The `words` style lists only the mistakes, in place of the last two.
std::string review_report(const Review& review, const Narrator& narrator, const Style& style);

}  // namespace fourinarow
