// How each disc and each mark looks, at any size. No two differ in colour alone: each has a label
// or a texture of its own, so that all can be told apart in 16 colours, in none, and by the
// colour-blind.
#pragma once

#include <optional>
#include <string>

#include "board/board_text.hpp"

namespace fourinarow {

/// How a piece, or a half of one, is filled.
struct Fill {
    Pen pen;
    /// What stands round the label. It stands in for a tone that the terminal lacks.
    char texture = ' ';
};

/// What stands in one square of the rack.
struct Piece {
    std::string label;  ///< Up to three ASCII characters, which stand in the middle.
    Fill fill;
    bool is_outlined = false;          ///< That stands in for red where there is no colour.
    std::optional<Fill> right_half{};  ///< For a square that two marks share.

    /// The fill of the cells that are `across` to the right of the middle.
    [[nodiscard]] Fill fill_at(int across) const;
};

Piece empty_piece(const Style& style);
Piece disc_piece(Side side, const Style& style);
/// A disc that is no part of the line which is being shown.
Piece faded_piece(Side side, const Style& style);
/// `disc`, as the one that was dropped last.
Piece as_last(Piece disc);
Piece mark_piece(const Mark& mark, const Style& style);
/// A half of each of two marks, side by side in one square.
Piece halves_of(const Piece& left, const Piece& right);
/// Where the hanging disc of `side` would come to rest.
Piece landing_piece(Side side, const Style& style);
Piece score_piece(const ScoreLabel& score, const Style& style);

/// `piece` as painted text of three cells. That is how a legend and the smallest racks show it.
std::string swatch_of(const Piece& piece, const Style& style);

}  // namespace fourinarow
