#include "tui/rack.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

Colour dulled(Colour colour) {
    if (colour == Colour::Gold) {
        return Colour::DullGold;
    }
    return colour == Colour::Red ? Colour::DullRed : Colour::DullBlue;
}

/// Whether a point lies in an ellipse of this size, measured from its middle in half units.
bool is_inside(int x, int y, int width, int height) {
    return x * x * height * height + y * y * width * width <= width * width * height * height;
}

void put_half(Canvas& canvas, Point at, bool is_upper, Colour colour, Colour around) {
    if (is_upper && around != Colour::Default) {
        canvas.put(at, U'▄', {around, colour});  // Many fonts leave a seam over ▀.
    } else {
        canvas.put(at, is_upper ? U'▀' : U'▄', {colour, around});
    }
}

}  // namespace

Rack::Disc Rack::disc_of(Side side, std::string_view marks) const {
    std::string_view glyph = disc_glyph(side, style_);
    const bool is_marked = marks != "  ";
    const std::string label =
        is_marked ? fmt::format("{}{}{}", marks.front(), glyph, marks.back()) : std::string(glyph);
    Pen pen = pen_for(side, style_);
    pen.bold = pen.bold && is_marked;
    // With no colour the letter fills the disc, and would crowd the marks.
    return {pen, is_marked && scale_ > 1 ? ' ' + label + ' ' : label, take_code_point(glyph)};
}

Rack::Disc Rack::disc_at(const BoardView& view, Bitboard square) const {
    if (((view.yours | view.aldens) & square) == 0) {
        const std::string label = (view.forbidden & square) != 0 ? "!" : "";
        const Colour hole = style_.blue ? Colour::White : Colour::Night;
        return (view.better & square) != 0 ? Disc{{Colour::White, Colour::Green, true}, "+"}
                                           : Disc{{Colour::Orange, hole, true}, label};
    }
    Disc disc =
        disc_of((view.yours & square) != 0 ? Side::You : Side::Alden, marks_of(view, square));
    if (view.winning != 0 && ((view.winning | view.last) & square) == 0) {
        disc.pen = {disc.pen.text == Colour::White ? Colour::Silver : Colour::Black,
                    dulled(disc.pen.ground)};
        disc.fill = ' ';
    }
    return disc;
}

void Rack::draw_ground(Canvas& canvas) const {
    // With no colour, lines between the holes stand in for it.
    const std::u32string_view glyphs = style_.unicode ? U" ─│┼" : U" -|+";
    for (int y = 0; y < height(scale_); ++y) {
        for (int x = 0; x < width(scale_) - (style_.colour ? 0 : 1); ++x) {
            const std::size_t kind =
                (y % (scale_ + 1) == 0 ? 1U : 0U) + (x % pitch(scale_) == 0 ? 2U : 0U);
            canvas.put({top_left_.x + x + (style_.colour ? 0 : 1), top_left_.y + y},
                       style_.colour ? U' ' : glyphs[kind], {Colour::Default, ground()});
        }
    }
}

void Rack::draw_disc(Canvas& canvas, Point top_middle, const Disc& disc, Colour around,
                     int end) const {
    const int width = disc_width(scale_);
    const char32_t fill = style_.colour ? U' ' : disc.fill;
    // Half blocks make square pixels, so a round disc takes half a row more, at its top.
    const bool is_round = style_.unicode && style_.colour && scale_ > 1;
    for (int row = is_round ? -1 : 0; row < scale_ && top_middle.y + row < end; ++row) {
        for (int x = -scale_; x <= scale_; ++x) {
            const auto holds = [&](int pixel) {
                return pixel >= 0 && is_inside(2 * x, 2 * pixel + 1 - width, width, width);
            };
            const bool is_in_cell =
                scale_ < 3 || is_inside(2 * x, 2 * row + 1 - scale_, width, scale_);
            const Point at{top_middle.x + x, top_middle.y + row};
            const bool upper = is_round ? holds(2 * row + 1) : is_in_cell;
            const bool lower = is_round ? holds(2 * row + 2) : is_in_cell;
            if (upper && lower) {
                canvas.put(at, fill, disc.pen);
            } else if (upper || lower) {
                put_half(canvas, at, upper, disc.pen.ground, around);
            }
        }
    }
    const int middle = std::min(top_middle.y + (scale_ - 1) / 2, end - 1);
    canvas.write_centred({top_middle.x, middle}, disc.label, disc.pen);
}

void Rack::draw(Canvas& canvas, const BoardView& view, Bitboard landing, Side mover,
                const ScoreLabels& scores) const {
    draw_ground(canvas);
    const int foot = top_left_.y + height(scale_) - 1;
    const Bitboard playable = Position(0, view.yours | view.aldens).playable();
    for (const Square square : list_squares(all_squares)) {
        Disc disc = disc_at(view, bit_of(square));
        if (bit_of(square) == landing) {
            disc.pen = {pen_for(mover, style_).ground, disc.pen.ground, true};
            disc.label = "+";
        }
        if (const auto& [words, emphasis] = scores[square.column];
            (bit_of(square) & playable) != 0 && !words.empty()) {
            disc.pen.text = pen_for(emphasis).text;
            disc.label = words;
        }
        draw_disc(canvas, {middle_of(square.column), foot - square.row * (scale_ + 1) - scale_},
                  disc, ground(), foot);
    }
    for (const Column column : all_columns) {
        canvas.put({middle_of(column), foot},
                   static_cast<char32_t>(digit_of(column, style_.numbering)),
                   {Colour::White, ground(), true});
    }
}

void Rack::draw_hanging(Canvas& canvas, Column column, Side side, int rows) const {
    Disc disc = disc_of(side, "  ");
    disc.pen = pen_for(side, style_);
    disc.label = style_.unicode ? "▼" : "v";
    // With no room for its round top, it is a tile.
    Style style = style_;
    style.unicode = style.unicode && rows > 1;
    Rack(scale_, top_left_, style)
        .draw_disc(
            canvas,
            {middle_of(column), top_left_.y - std::min(rows - (style.unicode ? 1 : 0), scale_)},
            disc, Colour::Default, top_left_.y);
}

}  // namespace fourinarow
