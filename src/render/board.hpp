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
    Bitboard better = 0;     ///< A square that a review prefers. Only the screen draws it.
};

/// A grid has no history, so none of its discs is marked as the last.
BoardView view_of(const Game& game, Side first, bool has_history = true);

/// Up to three cells for each column, or none.
struct ScoreLabel {
    std::string text;
    Emphasis emphasis = Emphasis::Faint;
};
using ScoreLabels = PerColumn<ScoreLabel>;

/// A line with a label of up to three cells centred over each column.
std::string label_columns(const PerColumn<std::string>& labels);

/// The column numbers and the grid, each line ended.
std::string board_text(const BoardView& view, const Style& style);

/// The same for a chat, where the discs of a winning line are square.
std::string board_emoji(const BoardView& view, const Style& style);

/// What stands either side of the disc on `square`, such as `()`.
std::string_view marks_of(const BoardView& view, Bitboard square);

/// The rows from the top, as `X`, `O` and `.`.
std::vector<std::string> rows_of(const BoardView& view);
}  // namespace fourinarow
