// Drawing, as a pure function from a scene to the cells of the screen.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "play/response.hpp"
#include "tui/canvas.hpp"

namespace fourinarow {

/// Text that can be clicked, and the line that the click stands for.
struct Button {
    std::string label;
    std::string line;
};

/// Keys that need no Enter. Letters cannot serve, as they begin commands.
struct Shortcut {
    char key;
    std::string_view label;
    std::string_view line;
};

/// No typed command opens this list: `first` alone changes sides.
inline constexpr std::string_view first_list_line = "first...";

inline constexpr std::array shortcuts = {
    Shortcut{'+', "New game", "new"},        Shortcut{'<', "Undo", "undo"},
    Shortcut{'!', "Hint", "hint"},           Shortcut{'?', "Help", "help"},
    Shortcut{'=', "First", first_list_line}, Shortcut{'@', "Opponent", "opponent"}};

/// All that the screen shows.
struct Scene {
    Style style;
    Round round;
    GameCount count;
    std::string count_line;
    std::string streak;
    BoardView board;
    std::optional<PerColumn<std::string>> hints;
    std::optional<Column> marker;
    Side marker_side = Side::You;
    std::string banner;  ///< The result, once the last disc has landed.
    std::string status;
    Emphasis status_emphasis = Emphasis::Strong;
    std::vector<Button> choices;  ///< Offered under the status.
    std::string note;
    bool note_is_trouble = false;
    std::string page;  ///< Shown instead of the game, unless empty.
    int scroll = 0;
    std::optional<response::Choices> list;  ///< Shown instead of the board.
    std::string prompt;
    std::size_t cursor = 0;
};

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
