// Threats, plans and reviews as JSON.
#pragma once

#include <optional>

#include "analysis/plan.hpp"
#include "analysis/review.hpp"
#include "util/json_writer.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// Adds the key `threats`, with the squares of `you` and of `alden`.
void add_threats(JsonObject& object, const Position& position, Side first);

/// Adds the key `plan`, which is null for a draw.
void add_plan(JsonObject& object, const Prospect& prospect, const Narrator& narrator);

std::optional<JsonWord> mistake_word(const ReviewedMove& move);

/// Adds the keys `review`, `turning_point` and `key_move`.
void add_review(JsonObject& object, const Review& review, const Narrator& narrator);

}  // namespace fourinarow
