// What a teacher would say: of a move that was made, and of the one to make.
#pragma once

#include <optional>
#include <string>

#include "analysis/review.hpp"
#include "game/numbering.hpp"
#include "game/round.hpp"

namespace fourinarow {

/// One sentence, which names who moved.
std::string remark_on(const ReviewedMove& move, const Setup& setup, Numbering numbering);

/// The mistake that a review leads with: your own, if anyone could have seen it.
const ReviewedMove* leading_mistake(const Review& review, const Setup& setup);

/// Whether a drop that was tried again holds, and why.
std::string verdict_on(const ReviewedMove& move, const Setup& setup, Numbering numbering);

struct Advice {
    std::string nudge;  ///< Names no column.
    Column column;
    std::string why;  ///< Names it.
};

/// For the side to move, whose columns have these `scores`.
Advice advice_for(const Position& position, const PerColumn<std::optional<int>>& scores,
                  const Setup& setup, Numbering numbering);

}  // namespace fourinarow
