// A review for people, and for scripts.
#pragma once

#include <optional>
#include <string>

#include "analysis/review.hpp"
#include "game/round.hpp"
#include "render/style.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// The chief mistake, a chart of the score and a table of the moves, in lines not yet wrapped.
std::string review_report(const Review& review, const Setup& setup, const Style& style);

std::optional<JsonWord> mistake_word(const ReviewedMove& move);

/// `review` and `turning_point`.
void add_review(JsonObject& object, const Review& review, Side first);

}  // namespace fourinarow
