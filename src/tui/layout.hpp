// Where everything goes on a screen of a given size.
#pragma once

#include <optional>
#include <vector>

#include "tui/frame.hpp"
#include "tui/overlay.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

struct PlacedText {
    Point top_left;
    TextRows rows;
};

struct ScreenLayout {
    int scale = 1;  ///< Of the rack.
    Point rack{};
    int hanging_rows = 0;  ///< The free rows above the rack.
    std::vector<PlacedText> texts{};
    /// The buttons. The prompt takes the place of their last row while something is typed.
    PlacedText bar{};
    int bar_width = 0;
};

/// The layout with the largest rack that leaves room for the scene's text, which stands beside the
/// rack or under it. An `overlay`, unless it is null, takes the place of that text. There is no
/// layout if the note or the overlay is too long for any.
std::optional<ScreenLayout> lay_out(const Scene& scene, ScreenSize screen, Overlay* overlay);

}  // namespace fourinarow
