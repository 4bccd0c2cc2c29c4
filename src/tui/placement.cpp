#include "tui/placement.hpp"

#include <algorithm>

namespace fourinarow {

Placement placement_for(ScreenSize screen) {
    constexpr int widest_panel = 20;
    Placement place;
    for (int scale = Rack::largest_scale; scale >= 1; --scale) {
        const int room = (screen.width - Rack::width(scale)) / 2 - 1;
        const int panel = room >= narrowest_panel ? std::min(room, widest_panel) : 0;
        place = {scale,
                 panel,
                 0,
                 panel > 0 ? 0 : 1,
                 screen.width < wide_screen ? 2 : 1,
                 std::max(1, scale - 1)};
        if (room >= 0 && place.footer_top() + least_footer <= screen.height) {
            break;
        }
    }
    int spare = screen.height - place.footer_top() - least_footer;
    const auto give = [&](int& rows, int most) {
        const int more = std::clamp(most - rows, 0, spare);
        rows += more;
        spare -= more;
    };
    give(place.footer_rows, 4);
    give(place.hanging_rows, place.scale + 1);
    give(place.title_rows, 1);
    give(place.footer_rows, 5);
    give(place.title_rows, 2);
    place.top = spare / 2;
    return place;
}

}  // namespace fourinarow
