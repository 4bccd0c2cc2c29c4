// The pieces of text that stand round the rack. Each is made for a width, and has no place yet.
#pragma once

#include "tui/frame.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

/// The fullest heading that fits on one line, or else the shortest on several.
TextRows heading_rows(const Scene& scene, int width);

/// A line for each turn, under a title, in at most `rows` rows. The move on view is among them.
/// Discs that nobody chose, such as those of a puzzle, are left out.
TextRows moves_panel(const Scene& scene, int rows);

/// In a review, who could win after each move, and under that the mistakes and the move on view.
TextRows chart_rows(const Scene& scene, int width);

/// The view's own buttons, and then as many of the usual ones as fit in `rows` rows.
TextRows button_bar(const Scene& scene, int width, int rows);

}  // namespace fourinarow
