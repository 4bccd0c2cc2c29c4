#include "reports/marked_board.hpp"

namespace fourinarow {

std::string marked_board_text(const BoardView& board, const Style& style, const Names& names) {
    return board_text(board, style, names) +
           (style.appearance == Appearance::Words ? "" : legend_text(board, style, names));
}

}  // namespace fourinarow
