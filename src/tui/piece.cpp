#include "tui/piece.hpp"

#include <fmt/format.h>

#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

/// The tones of one side's colour.
struct Tones {
    Colour light;  ///< For text in a hole.
    Colour pale;   ///< For a disc that is still to be dropped.
    Colour dull;   ///< For a disc that has faded.
    Colour dark;   ///< For a square that is empty, but matters to that side.
};

Tones tones_of(Side side, const Style& style) {
    if (side == Side::Red) {
        return {Colour::LightRed, Colour::PaleRed, Colour::DullRed, Colour::DarkRed};
    }
    if (style.blue) {
        return {Colour::LightBlue, Colour::PaleBlue, Colour::DullBlue, Colour::DarkBlue};
    }
    return {Colour::Gold, Colour::PaleGold, Colour::DullGold, Colour::DarkGold};
}

bool has_tones(const Style& style) {
    return style.colour && !style.basic_colours;
}

std::string small_letter_of(Side side) {
    return side == Side::Gold ? "x" : "o";
}

Piece in_a_hole(std::string label, Colour colour) {
    return {std::move(label), {Pen{colour, Colour::Night, true}}};
}

/// Bold would turn black to grey where there are only 16 colours.
Pen black_on(Colour ground, const Style& style) {
    return {Colour::Black, ground, has_tones(style) || !style.colour};
}

Piece faint_piece(Side side, const Style& style) {
    const Tones tones = tones_of(side, style);
    return {small_letter_of(side),
            {Pen{tones.light, tones.dark, true}, has_tones(style) ? ' ' : ':'}};
}

/// A disc that is still to be dropped.
Piece coming_piece(Side side, std::string label, const Style& style) {
    Piece piece = disc_piece(side, style);
    piece.label = std::move(label);
    if (has_tones(style)) {
        piece.fill.pen = black_on(tones_of(side, style).pale, style);
    }
    return piece;
}

/// Advice belongs to neither side. Without a colour of its own, it is a whole tile of its sign.
Piece advice_piece(char sign, Colour colour, const Style& style) {
    if (!style.colour) {
        return {std::string(3, sign), {Pen{.bold = true}, sign}};
    }
    return {{sign}, {black_on(colour, style)}};
}

}  // namespace

Fill Piece::fill_at(int across) const {
    if (!right_half || across < 0) {
        return fill;
    }
    return across > 0 ? *right_half : Fill{Pen{Colour::White, Colour::Night}};
}

Piece empty_piece(const Style& style) {
    return {style.colour ? "" : ".", {Pen{Colour::Slate, Colour::Night}}};
}

Piece disc_piece(Side side, const Style& style) {
    return {.label = std::string(disc_glyph(side, style)),
            .fill = {pen_for(side, style)},
            .is_outlined = !style.colour && side == Side::Red};
}

/// Among 16 colours a dull one can look just like the bright one, so the tile turns grey instead.
Piece faded_piece(Side side, const Style& style) {
    const Tones tones = tones_of(side, style);
    const Colour letter = pen_for(side, style).text;
    // Some terminals show that grey as black, which would hide a black letter.
    const bool might_vanish = letter == Colour::Black && !has_tones(style);
    return {std::string(disc_glyph(side, style)),
            {Pen{might_vanish ? tones.light : letter, tones.dull}}};
}

Piece as_last(Piece disc) {
    disc.label = '(' + disc.label + ')';
    return disc;
}

Piece mark_piece(const Mark& mark, const Style& style) {
    const Side side = mark.side.value_or(Side::Gold);
    const Colour light = tones_of(side, style).light;
    switch (mark.kind) {
        case Mark::Kind::WinningSquare: return faint_piece(side, style);
        case Mark::Kind::SharedSquare:
            return halves_of(faint_piece(Side::Gold, style), faint_piece(Side::Red, style));
        case Mark::Kind::Drop: return coming_piece(side, std::to_string(mark.number), style);
        case Mark::Kind::Reply: return coming_piece(side, "#", style);
        case Mark::Kind::LineGap: return in_a_hole(side == Side::Gold ? "[ ]" : "< >", light);
        case Mark::Kind::Claimed:  // No plan has both, so the legend says which it is.
        case Mark::Kind::ToTake: return {small_letter_of(side), {Pen{light, Colour::Night}}};
        case Mark::Kind::Advised:
        case Mark::Kind::Better: break;
        case Mark::Kind::HoldsDraw: return advice_piece('=', Colour::Mint, style);
    }
    return advice_piece('+', Colour::Mint, style);
}

Piece halves_of(const Piece& left, const Piece& right) {
    return {.label = {left.label.front(), '/', right.label.front()},
            .fill = left.fill,
            .right_half = right.fill};
}

Piece landing_piece(Side side, const Style& style) {
    return in_a_hole("v", tones_of(side, style).light);
}

Piece score_piece(const ScoreLabel& score, const Style& style) {
    if (score.emphasis == Emphasis::Good) {
        return {score.text, {black_on(Colour::Mint, style)}};
    }
    return in_a_hole(score.text, score.emphasis == Emphasis::Bad ? Colour::Orange : Colour::White);
}

std::string swatch_of(const Piece& piece, const Style& style) {
    std::string cells = centred(piece.label, 3);
    if (piece.label.size() == 1) {
        cells.front() = piece.is_outlined ? '<' : piece.fill.texture;
        cells.back() = piece.is_outlined ? '>' : piece.fill.texture;
    }
    std::string swatch;
    for (int across = -1; const char cell : cells) {
        swatch += paint({&cell, 1}, piece.fill_at(across++).pen, style);
    }
    return swatch;
}

}  // namespace fourinarow
