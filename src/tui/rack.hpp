// The board as the real thing: a rack with holes, and discs with area.
#pragma once

#include <optional>

#include "render/board.hpp"
#include "tui/canvas.hpp"

namespace fourinarow {

class Rack {
public:
    static constexpr int largest_scale = 7;

    /// `scale` is the height of a disc in rows. A cell is about twice as high as it is wide.
    Rack(int scale, Point top_left, const Style& style)
        : scale_(scale), top_left_(top_left), style_(style) {}

    static constexpr int disc_width(int scale) { return 2 * scale + 1; }
    static constexpr int pitch(int scale) { return disc_width(scale) + 2; }
    static constexpr int width(int scale) { return column_count * pitch(scale) + 2; }
    static constexpr int height(int scale) { return row_count * (scale + 1) + 1; }

    /// The x of the middle of `column`.
    [[nodiscard]] int middle_of(Column column) const {
        return top_left_.x + 1 + column.index() * pitch(scale_) + pitch(scale_) / 2;
    }

    /// With the columns' numbers at its foot, and the square where a disc would land marked.
    /// Each column's score stands in its lowest hole.
    void draw(Canvas& canvas, const BoardView& view, Bitboard landing, Side mover,
              const ScoreLabels& scores) const;
    /// A disc over `column`, in the `rows` above the rack. What does not fit is already in the
    /// slot.
    void draw_hanging(Canvas& canvas, Column column, Side side, int rows) const;

private:
    /// How one hole, or the disc in it, is drawn.
    struct Disc {
        Pen pen;
        std::string label;    ///< In its middle.
        char32_t fill = ' ';  ///< Stands in for colour, where there is none.
    };

    [[nodiscard]] Disc disc_at(const BoardView& view, Bitboard square) const;
    [[nodiscard]] Disc disc_of(Side side, std::string_view marks) const;
    void draw_ground(Canvas& canvas) const;
    void draw_disc(Canvas& canvas, Point top_middle, const Disc& disc, Colour around,
                   int end) const;
    [[nodiscard]] Colour ground() const { return style_.blue ? Colour::Slate : Colour::Navy; }

    int scale_;
    Point top_left_;
    Style style_;
};

}  // namespace fourinarow
