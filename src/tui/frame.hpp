// One picture of the screen, with the parts of it that answer to the mouse.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "play/view.hpp"
#include "tui/canvas.hpp"

namespace fourinarow {

inline constexpr ScreenSize smallest_screen{40, 20};

/// Something to click: a button or a column, which make a request, or the item of a list.
struct Target {
    Point top_left;
    Point bottom_right;
    std::variant<Request, std::size_t> meaning;
};

/// A line of painted text. Its targets are placed as if the line stood at the top left.
struct TextRow {
    std::string text{};
    std::vector<Target> targets{};
};

using TextRows = std::vector<TextRow>;

struct Frame {
    Canvas canvas;
    std::vector<Target> targets{};
    /// The note is too long to stand with the board, and was left out.
    bool note_overflows = false;
    bool is_too_small = false;

    void write(Point at, const TextRow& row);
    /// Null if nothing at `point` can be clicked.
    [[nodiscard]] const Target* target_at(Point point) const;
};

/// `text`, wrapped to `width` and written with `pen`.
TextRows text_rows(std::string_view text, int width, Pen pen, const Style& style);

/// The `items` from left to right with `gap` between them, in as few rows of `width` as hold them.
TextRows packed(const TextRows& items, std::string_view gap, int width);

/// A row of `text`, all of which can be clicked.
TextRow clickable(std::string text, std::variant<Request, std::size_t> meaning);

int height_of(const TextRows& rows);

/// `first` and then `second`, on one line.
TextRow joined(TextRow first, const TextRow& second);

/// Adds `more` at the end of `rows`.
void append(TextRows& rows, const TextRows& more);

}  // namespace fourinarow
