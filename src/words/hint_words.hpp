// What a teacher would say of the drop that is to be made.
#pragma once

#include <optional>
#include <string>

#include "analysis/column_scores.hpp"
#include "analysis/plan.hpp"
#include "analysis/trap.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// What the searches found for the side to move.
struct Findings {
    Game game;
    ColumnScores scores;
    std::optional<Plan> plan{};        ///< If that side is winning.
    std::optional<DrawnPlan> drawn{};  ///< If the position is drawn.
    /// A way to beat this opponent in particular. Nothing if none was sought.
    std::optional<TrapSearch> trap{};
};

/// Each of these speaks to the side to move. The first names no column.
std::string first_hint(const Findings& findings, const Narrator& narrator);
/// A column and the reason for it.
std::string second_hint(const Findings& findings, const Narrator& narrator);
/// The same, with all the drops that beat this opponent.
std::string third_hint(const Findings& findings, const Narrator& narrator);

}  // namespace fourinarow
