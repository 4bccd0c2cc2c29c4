// The board as the real thing: a rack with holes, drawn at one of several sizes.
#pragma once

#include <algorithm>

#include "tui/canvas.hpp"
#include "tui/piece.hpp"

namespace fourinarow {

class Rack {
public:
    static constexpr int largest_scale = 6;

    /// `scale` is the number of rows that each square takes, with the gap above it.
    Rack(int scale, Point top_left, const Style& style)
        : scale_(scale), top_left_(top_left), style_(style) {}

    /// The distance from one column to the next. A cell is about twice as high as it is wide.
    static constexpr int pitch(int scale) { return std::max(5, 2 * scale + 1); }
    static constexpr int width(int scale) { return column_count * pitch(scale) + 2; }
    /// The last row holds the columns' numbers.
    static constexpr int height(int scale) { return row_count * scale + 1; }
    /// The rows that a piece takes. Only the smallest rack has no gaps between them.
    static constexpr int piece_height(int scale) { return std::max(1, scale - 1); }

    /// The x of the middle of `column`.
    [[nodiscard]] int middle_of(Column column) const {
        return top_left_.x + 1 + column.index() * pitch(scale_) + pitch(scale_) / 2;
    }

    /// Draws the rack itself, with the numbers of its rows and columns.
    void draw_frame(Canvas& canvas) const;
    void draw_piece(Canvas& canvas, Square square, const Piece& piece) const;
    /// Call this before `draw_frame`, since a round disc may dip behind the frame.
    void draw_hanging(Canvas& canvas, Column column, const Piece& piece) const;

private:
    /// How much of a cell lies inside a piece.
    enum class Cover : std::uint8_t { Nothing, LowerHalf, UpperHalf, All };

    [[nodiscard]] bool uses_half_cells() const;
    [[nodiscard]] Colour colour() const { return style_.blue ? Colour::Slate : Colour::Navy; }
    /// The y of the labels in `row`.
    [[nodiscard]] int label_line(int row) const {
        return top_left_.y + (row_count - 1 - row) * scale_ + scale_ / 2;
    }
    /// These two take a cell by its distance from the middle of the label.
    [[nodiscard]] Cover cover_of(Point cell) const;
    [[nodiscard]] char32_t outline_at(Point cell) const;
    void draw_at(Canvas& canvas, Point middle, const Piece& piece, Colour around) const;

    int scale_;
    Point top_left_;
    Style style_;
};

}  // namespace fourinarow
