// The spreadsheet player, and `excel-two`: the same rule with one more step.
#pragma once

#include "players/evidence.hpp"

namespace fourinarow {

Choice choose_as_excel(const Position& position, const Context& context, Evidence* evidence);
Choice choose_as_excel_two(const Position& position, const Context& context, Evidence* evidence);

/// A group's cell on his sheet, with him to move: +1 for each disc of yours, -1 for each of his.
int group_sum(Bitboard group, const Position& position);

}  // namespace fourinarow
