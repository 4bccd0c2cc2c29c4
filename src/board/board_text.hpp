// The grid as lines of text. `--grid` reads back all that is drawn here, except a `Mark`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "board/board_view.hpp"
#include "board/style.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// Up to three cells for each column, or none.
struct ScoreLabel {
    std::string text;
    Emphasis emphasis = Emphasis::Faint;
};
using ScoreLabels = PerColumn<ScoreLabel>;

/// Such as `W3`, for each column that has a score in `position`.
ScoreLabels score_labels(const PerColumn<std::optional<int>>& scores, const Position& position);

/// A line with a label of up to three cells centred over each column.
std::string label_columns(const PerColumn<std::string>& labels);

/// The column numbers and the grid, each line ended. In the `words` style it is a sentence for each
/// column, in which the sides have these `names`.
std::string board_text(const BoardView& view, const Style& style, const Names& names = {});

/// The same for a chat, where the discs of a winning line are square.
std::string board_emoji(const BoardView& view, const Style& style);

/// Each kind of mark on the board with its meaning, such as `+ better drop`. Each line is ended.
std::string legend_text(const BoardView& view, const Style& style, const Names& names);

}  // namespace fourinarow
