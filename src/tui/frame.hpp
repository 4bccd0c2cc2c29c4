// Drawing, as a pure function from a scene to the cells of the screen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tui/canvas.hpp"
#include "tui/scene.hpp"

namespace fourinarow {

/// A part of the screen that answers to the mouse.
struct Target {
    Point top_left;
    Point bottom_right;
    std::string line{};  ///< For a button.
    std::optional<Column> column{};
    std::optional<std::size_t> item{};  ///< Of the list.
};

struct Frame {
    Canvas canvas;
    std::vector<Target> targets{};
    int most_scroll = 0;
    int page_height = 0;
    bool note_overflows = false;
    bool is_too_small = false;
};

inline constexpr ScreenSize smallest_screen{40, 20};

Frame draw(const Scene& scene, ScreenSize screen);

const Target* target_at(const Frame& frame, Point point);

}  // namespace fourinarow
