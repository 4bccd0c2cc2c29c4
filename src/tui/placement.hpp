// How the rows and columns of a window are shared out.
#pragma once

#include "tui/rack.hpp"

namespace fourinarow {

/// All the controls fit on one line from here.
inline constexpr int wide_screen = 80;
inline constexpr int narrowest_panel = 13;
inline constexpr int least_footer = 3;

/// The board is the largest that fits, and rows that are left over go in turn to
/// the hanging disc, the footer, the title and the margins.
struct Placement {
    int scale = 1;
    int panel = 0;  ///< The width of each, or 0 if there is no room for them.
    int top = 0;
    int title_rows = 0;
    int control_rows = 1;
    int hanging_rows = 1;
    int footer_rows = least_footer;

    [[nodiscard]] int rack_top() const { return top + title_rows + control_rows + hanging_rows; }
    [[nodiscard]] int footer_top() const { return rack_top() + Rack::height(scale); }
};

Placement placement_for(ScreenSize screen);

}  // namespace fourinarow
