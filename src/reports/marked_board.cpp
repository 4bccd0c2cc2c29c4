#include "reports/marked_board.hpp"

#include <fmt/ranges.h>

namespace fourinarow {

std::string marked_board_text(const BoardView& board, const Style& style, const Names& names) {
    const std::string text = board_text(board, style, names);
    const std::vector<std::string> legend = legend_text(board, names);
    const bool has_legend = !legend.empty() && style.appearance != Appearance::Words;
    return has_legend ? fmt::format("{}{}\n", text, fmt::join(legend, "   ")) : text;
}

}  // namespace fourinarow
