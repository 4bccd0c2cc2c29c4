// The pieces of text that stand round the rack. Each is made for a width, and has no place yet.
#pragma once

#include "tui/frame.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

/// One line that says what the player is doing, or gives the count in their own game.
TextRows heading_line(const Scene& scene, int width);

/// The same at greater length, for the side of the rack.
TextRows heading_panel(const Scene& scene, int width);

TextRows status_rows(const Scene& scene, int width);

TextRows note_rows(const Scene& scene, int width);

/// What the marks on the board mean.
TextRows mark_key_rows(const Scene& scene, int width);

/// A line for each turn, under a title, in at most `rows` rows. The move on view is among them.
TextRows moves_panel(const Scene& scene, int rows);

/// In a review, who could win after each move, and under that the mistakes and the move on view.
TextRows chart_rows(const Scene& scene, int width);
TextRows chart_key_rows(const Scene& scene, int width);

/// The view's own buttons, and then as many of the usual ones as fit in `rows` rows.
TextRows button_bar(const Scene& scene, int width, int rows, bool has_menu);

}  // namespace fourinarow
