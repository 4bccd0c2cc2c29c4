// What stands beside the board, as painted text.
#pragma once

#include "tui/scene.hpp"

namespace fourinarow {

std::string count_panel(const Scene& scene);

/// These two have a title, and then the same turns: as many round the one on view as fit in `rows`.
std::string moves_panel(const Scene& scene, int rows);
/// Bars to the left where gold could force a win, and to the right where red could; the longer, the
/// sooner. Requires a review, as does the next.
std::string course_panel(const Scene& scene, int rows);

/// The same on one line, for a screen with no room beside the board.
std::string course_strip(const Scene& scene, int width);

}  // namespace fourinarow
