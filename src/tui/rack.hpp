// The board as the real thing: a rack with holes, and discs with area.
#pragma once

#include <algorithm>
#include <optional>

#include "board/board_text.hpp"
#include "tui/canvas.hpp"
#include "tui/disc_shape.hpp"

namespace fourinarow {

/// What the rack shows besides the board.
struct RackLabels {
    Bitboard landing = 0;  ///< Where the hanging disc would come to rest.
    Side mover = Side::Gold;
    ScoreLabels scores{};  ///< Each stands in its column's lowest hole.
    bool dims_all_but_the_four = false;
};

class Rack {
public:
    /// `scale` is the number of rows that each square takes, from 1 to `largest_disc`.
    Rack(int scale, Point top_left, const Style& style);

    /// The distance from one column to the next. A cell is about twice as high as it is wide.
    static constexpr int pitch(int scale) { return std::max(5, 2 * scale + 1); }
    static constexpr int width(int scale) { return column_count * pitch(scale) + 2; }
    /// The last row holds the columns' numbers.
    static constexpr int height(int scale) { return row_count * scale + 1; }
    /// The rows that a disc takes above the rack.
    static int hanging_height(int scale);

    /// The x of the middle of `column`.
    [[nodiscard]] int middle_of(Column column) const {
        return top_left_.x + 1 + column.index() * pitch(scale_) + pitch(scale_) / 2;
    }

    void draw(Canvas& canvas, const BoardView& board, const RackLabels& labels) const;
    void draw_hanging(Canvas& canvas, Column column, Side side) const;

private:
    /// How one hole, or the disc in it, is drawn.
    struct Piece {
        const DiscShape* shape;  ///< Null for a label alone.
        Colour colour;
        std::string label;  ///< It stands in the middle, and takes up to three cells.
        Pen label_pen;
        bool is_bold = false;
    };

    [[nodiscard]] Piece disc_of(Side side, std::string_view brackets, std::string_view sign) const;
    [[nodiscard]] Piece dimmed(Piece disc, Side side) const;
    [[nodiscard]] Piece hole(std::string label, Colour label_colour) const;
    [[nodiscard]] Piece piece_at(Square square, const BoardView& board,
                                 const RackLabels& labels) const;
    [[nodiscard]] Colour bright_colour_of(Side side) const;
    [[nodiscard]] Colour ground() const;
    [[nodiscard]] Colour rim() const;

    /// The row of a square, counted from its top, on which its label stands.
    [[nodiscard]] int label_row() const { return solid_.empty() ? scale_ - 1 : (scale_ - 1) / 2; }
    /// Discs are drawn with blocks of colour, on a bright ground.
    [[nodiscard]] bool has_block_discs() const { return uses_blocks(style_) && !solid_.empty(); }

    /// Discs are drawn with letters, which are too thin to show on a bright ground.
    [[nodiscard]] bool is_lettered() const { return !uses_blocks(style_) && !solid_.empty(); }
    void draw_ground(Canvas& canvas) const;
    void draw_piece(Canvas& canvas, Point top_middle, const Piece& piece, Colour around) const;

    int scale_;
    Point top_left_;
    Style style_;
    DiscShape solid_;
    DiscShape ring_;
};

}  // namespace fourinarow
