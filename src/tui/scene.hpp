// What the screen shows, before it is laid out.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "play/response.hpp"
#include "render/board.hpp"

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
    Setup home;   ///< Of the game in hand, which the controls and the count belong to.
    Round round;  ///< With all its moves, if only some are on view.
    std::optional<Review> review;
    GameCount count;
    std::string count_line;
    std::string_view why_uncounted;
    std::string streak;
    BoardView board;
    ScoreLabels scores;
    std::optional<Column> marker;
    Side marker_side = Side::You;
    std::string banner;  ///< The result, once the last disc has landed.
    std::optional<Side> banner_side;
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

}  // namespace fourinarow
