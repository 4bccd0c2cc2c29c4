// What the screen shows, before it is laid out.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "play/view.hpp"
#include "tui/surround.hpp"

namespace fourinarow {

/// Whether Enter presses the first button of `view`, and does not drop a disc.
inline bool enter_presses_button(const View& view) {
    return !view.buttons.empty() &&
           (view.mover == Mover::Nobody || (view.mover == Mover::Person && view.conclusion));
}

struct Scene {
    /// While a disc falls, its status and its result are held back.
    View view;
    Surround surround{};
    BoardView board{};  ///< With a falling disc where it now is.
    std::optional<Column> hanging_column{};
    std::string note{};
    bool note_is_trouble = false;
    std::string prompt{};
    std::size_t cursor = 0;
};

}  // namespace fourinarow
