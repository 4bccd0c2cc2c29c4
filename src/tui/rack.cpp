#include "tui/rack.hpp"

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view no_brackets = "  ";
constexpr int tile_width = 3;

Colour dull_colour_of(Side side, const Style& style) {
    if (side == Side::Red) {
        return Colour::DullRed;
    }
    return style.blue ? Colour::DullBlue : Colour::DullGold;
}

Pen pen_of(ShapeCell cell, Colour colour, Colour around, bool is_bold) {
    if (!cell.is_inverse) {
        return {colour, around, is_bold};
    }
    return around == Colour::Default ? Pen{.text = colour, .reverse = true} : Pen{around, colour};
}

}  // namespace

Rack::Rack(int scale, Point top_left, const Style& style)
    : scale_(scale),
      top_left_(top_left),
      style_(style),
      solid_(disc_shape(scale, Fill::Solid, style)),
      ring_(disc_shape(scale, Fill::Ring, style)) {}

int Rack::hanging_height(int scale) {
    return scale >= smallest_disc ? scale : 1;
}

Colour Rack::ground() const {
    if (style_.blue) {
        return has_block_discs() ? Colour::Slate : Colour::Night;
    }
    return has_block_discs() ? Colour::Navy : Colour::DeepNavy;
}

/// The colour of the outlines on a dark ground.
Colour Rack::rim() const {
    if (style_.basic_colours) {
        return Colour::Azure;  // A terminal with 16 colours has only one dark blue.
    }
    return style_.blue ? Colour::Slate : Colour::Navy;
}

/// A colour that can be read as text on a dark ground.
Colour Rack::bright_colour_of(Side side) const {
    if (side == Side::Red) {
        return Colour::LightRed;
    }
    return style_.blue ? Colour::LightBlue : Colour::Gold;
}

Rack::Piece Rack::disc_of(Side side, std::string_view brackets, std::string_view sign) const {
    // Without colour, your discs are heavy and the other side's are light.
    const bool is_light = !style_.colour && side == Side::Red;
    Piece disc{is_light ? &ring_ : &solid_, pen_for(side, style_).ground, std::string(sign),
               pen_for(side, style_)};
    if (brackets != no_brackets) {
        disc.label = fmt::format("{}{}{}", brackets.front(), sign, brackets.back());
    } else if (solid_.empty() && !style_.colour && !is_light) {
        disc.label = fmt::format("{0}{1}{0}", style_.is_unicode() ? "█" : "#", sign);
    } else if (is_lettered()) {
        disc.label_pen = {bright_colour_of(side), ground(), true};
    }
    if (is_lettered()) {
        disc.colour = bright_colour_of(side);
        disc.is_bold = !is_light;
    }
    return disc;
}

/// Letters in a dull colour could not be read, so they only lose their weight.
Rack::Piece Rack::dimmed(Piece disc, Side side) const {
    if (is_lettered()) {
        disc.is_bold = false;
        disc.label_pen.bold = false;
    } else {
        disc.colour = dull_colour_of(side, style_);
        disc.label_pen = {disc.label_pen.text, disc.colour};
    }
    return disc;
}

Rack::Piece Rack::hole(std::string label, Colour label_colour) const {
    if (!style_.colour) {
        const std::string_view dot = style_.is_unicode() ? "·" : ".";
        return {nullptr, Colour::Default, label.empty() ? std::string(dot) : std::move(label), {}};
    }
    if (has_block_discs()) {
        return {&solid_, Colour::Night, std::move(label), {label_colour, Colour::Night, true}};
    }
    if (solid_.empty() && label.empty()) {
        return {nullptr, rim(), "( )", {rim(), ground()}};
    }
    if (solid_.empty() && label.size() == 1) {
        label = '(' + label + ')';
    }
    return {&ring_, rim(), std::move(label), {label_colour, ground(), true}};
}

Rack::Piece Rack::piece_at(Square square, const BoardView& board, const RackLabels& labels) const {
    const Bitboard bit = bit_of(square);
    const Bitboard discs = board.gold | board.red;
    if ((discs & bit) != 0) {
        const Side side = (board.gold & bit) != 0 ? Side::Gold : Side::Red;
        Piece disc = disc_of(side, brackets_of(board, bit), disc_glyph(side, style_));
        if (labels.dims_all_but_the_four && ((board.winning | board.last) & bit) == 0) {
            return dimmed(disc, side);
        }
        return disc;
    }
    if (const Mark* mark = mark_on(board, square)) {
        const Colour colour = mark->side ? bright_colour_of(*mark->side) : Colour::Green;
        Piece marked = hole(label_of(*mark), colour);
        marked.colour = is_lettered() ? colour : marked.colour;
        return marked;
    }
    if (const ScoreLabel& score = labels.scores[square.column];
        !score.text.empty() && (bit & Position(0, discs).playable()) != 0) {
        return hole(score.text, pen_for(score.emphasis).text);
    }
    if (bit == labels.landing) {
        return hole("+", bright_colour_of(labels.mover));
    }
    return hole((board.forbidden & bit) != 0 ? "!" : "", Colour::Orange);
}

void Rack::draw_ground(Canvas& canvas) const {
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
                       {Colour::Default, ground()});
        }
    }
}

void Rack::draw_piece(Canvas& canvas, Point top_middle, const Piece& piece, Colour around) const {
    if (solid_.empty()) {
        std::string tile = centred(piece.label, tile_width);
        tile.append(static_cast<std::size_t>(std::max(0, tile_width - width_of(tile))), ' ');
        canvas.write_centred({top_middle.x, top_middle.y + label_row()}, tile, piece.label_pen);
        return;
    }
    if (piece.shape != nullptr) {
        Point at = top_middle;
        for (const std::vector<ShapeCell>& row : *piece.shape) {
            at.x = top_middle.x - static_cast<int>(row.size()) / 2;
            for (const ShapeCell cell : row) {
                canvas.put(at, cell.glyph, pen_of(cell, piece.colour, around, piece.is_bold));
                ++at.x;
            }
            ++at.y;
        }
    }
    canvas.write_centred({top_middle.x, top_middle.y + label_row()}, piece.label, piece.label_pen);
}

void Rack::draw(Canvas& canvas, const BoardView& board, const RackLabels& labels) const {
    draw_ground(canvas);
    const int foot = top_left_.y + height(scale_) - 1;
    for (const Square square : list_squares(all_squares)) {
        draw_piece(canvas, {middle_of(square.column), foot - (square.row + 1) * scale_},
                   piece_at(square, board, labels), ground());
    }
    // Plans and lessons name squares by their rows.
    for (int row = 1; row <= row_count; ++row) {
        canvas.write(
            {top_left_.x, foot - row * scale_ + label_row()}, std::to_string(row),
            {has_block_discs() ? Colour::LightBlue : pen_for(Emphasis::Faint).text, ground()});
    }
    for (const Column column : all_columns) {
        canvas.write_centred({middle_of(column), foot},
                             fmt::format(" {} ", digit_of(column, style_.numbering)),
                             {Colour::White, ground(), true});
    }
}

void Rack::draw_hanging(Canvas& canvas, Column column, Side side) const {
    // A lettered disc brings its dark ground along, so that it shows on a light terminal too.
    draw_piece(canvas, {middle_of(column), top_left_.y - scale_},
               disc_of(side, no_brackets, style_.is_unicode() ? "▼" : "v"),
               is_lettered() ? ground() : Colour::Default);
}

}  // namespace fourinarow
