// What stands round the board. It is the only part of the screen that depends on the kind of
// activity, and it is worked out here, once, so that the layout never has to ask.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "play/view.hpp"

namespace fourinarow {

/// A key that acts at once. Letters cannot serve, as they begin commands.
struct Shortcut {
    char key;
    Verb verb;
    std::string_view label;
};

inline constexpr std::array shortcuts = {
    Shortcut{'/', Verb::Menu, "Menu"},         Shortcut{'+', Verb::New, "New game"},
    Shortcut{'<', Verb::Undo, "Undo"},         Shortcut{'>', Verb::Redo, "Redo"},
    Shortcut{'!', Verb::Hint, "Hint"},         Shortcut{'=', Verb::ListFirst, "First"},
    Shortcut{'@', Verb::Opponent, "Opponent"}, Shortcut{'?', Verb::Help, "Help"}};

/// A line for the top of the screen, in two painted parts.
struct Heading {
    std::string left;
    std::string right{};
};

struct Surround {
    /// The same heading at several lengths, from the fullest to the shortest.
    std::vector<Heading> headings{};
    /// The status sets no task, so it may be left out to make room for a long note.
    bool can_spare_status = false;
    /// Says what the arrows do, in place of the status. Empty where discs are dropped.
    std::string_view stepping_guide{};
    bool has_hanging_disc = true;
    /// How many characters its notes usually take. The screen keeps room for that many, so that
    /// the board stays put from one note to the next.
    int text_room = 0;
    /// The moves to list, with any that come after those on the board.
    Game listed_moves{};
    const Review* review = nullptr;  ///< For the chart.
    /// The buttons that follow the view's own, as far as there is room. Each has a shortcut.
    std::vector<Button> usual_buttons{};
};

/// `streak` is asked only in the own game. It returns such words as `3 wins in a row`.
Surround surround_of(const View& view, const std::function<std::string()>& streak);

}  // namespace fourinarow
