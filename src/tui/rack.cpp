#include "tui/rack.hpp"

#include <cstdlib>

#include <fmt/format.h>

namespace fourinarow {

/// Half cells need colour, to part the half inside a piece from the half outside it.
bool Rack::uses_half_cells() const {
    return style_.is_unicode() && style_.colour && piece_height(scale_) > 1;
}

/// A round piece is made of half cells, which are square. Unicode has finer blocks, but fonts leave
/// hairlines beside them. Four half cells are too few for a circle, so a piece of that height is a
/// tile, which the halves centre on its label.
Rack::Cover Rack::cover_of(Point cell) const {
    const int rows = piece_height(scale_);
    if (!uses_half_cells()) {
        return cell.y >= -(rows - 1) / 2 && cell.y <= rows / 2 ? Cover::All : Cover::Nothing;
    }
    const auto is_inside = [&](double half_cells_down) {
        const double across = rows > 2 ? cell.x / (rows + 0.5) : 0;
        const double down = half_cells_down / rows;
        return across * across + down * down <= 1.03;  // A true circle would look pinched.
    };
    const bool has_upper = is_inside(2 * cell.y - 0.5);
    if (has_upper == is_inside(2 * cell.y + 0.5)) {
        return has_upper ? Cover::All : Cover::Nothing;
    }
    return has_upper ? Cover::UpperHalf : Cover::LowerHalf;
}

/// An outline has slanted corners, and borrows the gap above it for its lid.
char32_t Rack::outline_at(Point cell) const {
    const int rows = piece_height(scale_);
    const int top = -(rows - 1) / 2;
    const int bottom = rows / 2;
    if (std::abs(cell.x) < rows) {
        return cell.y == top - 1 || cell.y == bottom ? '_' : ' ';
    }
    if (cell.y == top || cell.y == bottom) {
        return (cell.x < 0) == (cell.y == top) ? '/' : '\\';
    }
    return cell.y < top ? ' ' : '|';
}

void Rack::draw_at(Canvas& canvas, Point middle, const Piece& piece, Colour around) const {
    const int rows = piece_height(scale_);
    if (rows == 1) {
        canvas.write_centred(middle, swatch_of(piece, style_));
        return;
    }
    const int rows_above = piece.is_outlined ? (rows + 1) / 2 : rows / 2;
    for (int y = -rows_above; y <= rows / 2; ++y) {
        for (int x = -rows; x <= rows; ++x) {
            const Point at{middle.x + x, middle.y + y};
            const auto [pen, texture] = piece.fill_at(x);
            const Cover cover = cover_of({x, y});
            if (piece.is_outlined) {
                canvas.put(at, outline_at({x, y}), pen);
            } else if (cover == Cover::All) {
                const bool is_beside_label = y == 0 && std::abs(x) <= 1;
                canvas.put(at, static_cast<char32_t>(is_beside_label ? ' ' : texture), pen);
            } else if (cover != Cover::Nothing) {
                // Fonts leave a seam above an upper half block, so we reverse the lower one.
                canvas.put(
                    at, U'▄',
                    {.text = pen.ground, .ground = around, .reverse = cover == Cover::UpperHalf});
            }
        }
    }
    for (int x = -static_cast<int>(piece.label.size()) / 2; const char letter : piece.label) {
        canvas.put({middle.x + x, middle.y}, static_cast<char32_t>(letter), piece.fill_at(x).pen);
        ++x;
    }
}

void Rack::draw_frame(Canvas& canvas) const {
    // Without colour, two walls and a floor stand in for it.
    const std::u32string_view glyphs = style_.is_unicode() ? U" │─└┘" : U" |-++";
    for (int y = 0; y < height(scale_); ++y) {
        for (int x = 0; x < width(scale_); ++x) {
            const bool is_wall = x == 0 || x == width(scale_) - 1;
            char32_t glyph = glyphs[is_wall ? 1 : 0];
            if (y == height(scale_) - 1) {
                const char32_t corner = glyphs[x == 0 ? 3 : 4];
                glyph = is_wall ? corner : glyphs[2];
            }
            canvas.put({top_left_.x + x, top_left_.y + y}, style_.colour ? U' ' : glyph,
                       {.ground = colour()});
        }
    }
    // Plans and lessons name squares by their rows.
    for (int row = 0; row < row_count; ++row) {
        canvas.write({top_left_.x, label_line(row)}, std::to_string(row + 1),
                     {Colour::Sky, colour()});
    }
    for (const Column column : all_columns) {
        canvas.write_centred({middle_of(column), top_left_.y + height(scale_) - 1},
                             fmt::format(" {} ", digit_of(column, style_.numbering)),
                             {Colour::White, colour(), true});
    }
}

void Rack::draw_piece(Canvas& canvas, Square square, const Piece& piece) const {
    // With no gaps between the rows, the holes of a column would run together into a slot.
    Piece shown = piece;
    if (scale_ == 1 && piece.label.empty()) {
        shown.label = ".";
    }
    draw_at(canvas, {middle_of(square.column), label_line(square.row)}, shown, colour());
}

void Rack::draw_hanging(Canvas& canvas, Column column, const Piece& piece) const {
    const int rows = piece_height(scale_);
    const int rows_above_label = uses_half_cells() ? rows / 2 : (rows - 1) / 2;
    draw_at(canvas, {middle_of(column), top_left_.y - rows + rows_above_label}, piece,
            Colour::Default);
}

}  // namespace fourinarow
