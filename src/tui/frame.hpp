// Drawing, as a pure function from a scene to the lines of the screen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/terminal.hpp"
#include "play/session.hpp"
#include "render/board.hpp"
#include "tui/key_decoder.hpp"

namespace fourinarow {

/// Text that can be clicked, and the line that the click stands for.
struct Button {
    std::string label;
    std::string line;
};

/// All that the screen shows.
struct Scene {
    Style style;
    Setup setup;
    std::string count_line;
    BoardView board;
    std::optional<PerColumn<std::string>> hints;
    std::optional<Column> marker;
    Side marker_side = Side::You;
    std::string status;
    Emphasis status_emphasis = Emphasis::Strong;
    std::vector<Button> choices;  ///< Offered under the status.
    std::string note;
    bool note_is_trouble = false;
    std::string page;  ///< Shown instead of the game, unless empty.
    int scroll = 0;
    std::string prompt;
    std::size_t cursor = 0;
};

/// A part of the screen that answers to the mouse.
struct Target {
    Point top_left;
    Point bottom_right;
    std::optional<Column> column;
    std::string line;  ///< For a button.
};

struct Frame {
    std::vector<std::string> lines;
    std::optional<Point> cursor;
    std::vector<Target> targets;
    int most_scroll = 0;
    int page_height = 0;
    bool note_overflows = false;
    bool is_too_small = false;
};

inline constexpr ScreenSize smallest_screen{40, 20};

Frame draw(const Scene& scene, ScreenSize screen);

const Target* target_at(const Frame& frame, Point point);

/// The bytes that turn any screen into `frame`. Each line overwrites the old one, with no
/// clearing first, so nothing flickers.
std::string render(const Frame& frame, ScreenSize screen);

}  // namespace fourinarow
