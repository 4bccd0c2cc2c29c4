// A review for people, and for scripts.
#pragma once

#include <optional>
#include <string>

#include "analysis/review.hpp"
#include "fourinarow/players.hpp"
#include "present/json.hpp"
#include "present/look.hpp"

namespace fourinarow {

/// The turning point, a chart of the score and a table of the moves, in lines not yet wrapped.
std::string review_report(const Review& review, Side first, std::optional<Opponent> opponent,
                          const Look& look);

/// `review` and `turning_point`.
void add_review(JsonObject& object, const Review& review, Side first);

}  // namespace fourinarow
