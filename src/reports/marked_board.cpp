#include "reports/marked_board.hpp"

namespace fourinarow {

std::string marked_board_text(BoardView board, const Marking& marking, const Style& style,
                              const Names& names) {
    marking.draw_on(board);
    return board_text(board, style, names) +
           (style.appearance == Appearance::Words ? "" : legend_text(board, style, names));
}

}  // namespace fourinarow
