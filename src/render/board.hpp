// The grid as lines of text. `--grid` reads back all that is drawn here.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "render/style.hpp"

namespace fourinarow {

struct BoardView {
    Bitboard yours = 0;
    Bitboard aldens = 0;
    Bitboard last = 0;       ///< Drawn `(X)`.
    Bitboard winning = 0;    ///< Drawn `*X*`, or `[X]` if it is the last too.
    Bitboard forbidden = 0;  ///< Empty squares drawn `!`.
};

/// A grid has no history, so none of its discs is marked as the last.
BoardView view_of(const Game& game, Side first, bool has_history = true);

enum class BoardSize : std::uint8_t { Compact, Roomy };

/// The cells from one column's left edge to the next one's.
constexpr int column_pitch(BoardSize size) {
    return size == BoardSize::Roomy ? 6 : 4;
}

constexpr int board_width(BoardSize size) {
    return column_count * column_pitch(size) + 1;
}

/// A line with a label centred over each column. A label may be as wide as the pitch less one.
std::string label_columns(const PerColumn<std::string>& labels, BoardSize size);

/// The column numbers, then the grid.
std::vector<std::string> draw_board(const BoardView& view, const Style& style, BoardSize size);

/// The compact board, each line ended.
std::string board_text(const BoardView& view, const Style& style);

}  // namespace fourinarow
