// The cells of the screen, and the fewest bytes that turn one screen into the next.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/style.hpp"
#include "os/terminal.hpp"

namespace fourinarow {

/// A cell of the screen, counted from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
};

class Canvas {
public:
    Canvas() = default;
    Canvas(ScreenSize size, const Style& style);

    [[nodiscard]] ScreenSize size() const { return size_; }

    // What falls outside is left out.
    void put(Point at, char32_t glyph, Pen pen);
    /// `text` may be painted already; `pen` is for the rest of it.
    void write(Point at, std::string_view text, Pen pen = {});
    /// The same, with the middle of `text` at `middle`.
    void write_centred(Point middle, std::string_view text, Pen pen = {});
    void show_cursor(Point at) { cursor_ = at; }
    void hide_cursor() { cursor_.reset(); }

    /// The glyphs of one row.
    [[nodiscard]] std::string row(int y) const;
    /// Whether anything was left out.
    [[nodiscard]] bool has_overflowed() const { return has_overflowed_; }

    /// Empty if nothing differs. All is drawn if `shown` has another size.
    [[nodiscard]] std::string changes_from(const Canvas& shown) const;

private:
    struct Cell {
        char32_t glyph = ' ';
        std::uint16_t escape = 0;  ///< Its place in the table of all that have been used.

        friend bool operator==(Cell, Cell) = default;
    };

    [[nodiscard]] std::size_t index_of(Point at) const {
        return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(at.x);
    }
    void put(Point at, Cell cell);
    std::uint16_t number_of(Pen pen);

    ScreenSize size_{0, 0};
    Style style_;
    std::vector<Cell> cells_;
    std::vector<std::pair<Pen, std::uint16_t>> pens_;  ///< Spares spelling a pen for each cell.
    std::optional<Point> cursor_;
    bool has_overflowed_ = false;
};

}  // namespace fourinarow
