#include "render/board.hpp"

#include "game/bitboard.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr int cell_width = 3;

std::string draw_square(const BoardView& view, Bitboard square, const Style& style) {
    if (((view.yours | view.aldens) & square) != 0) {
        return draw_disc((view.yours & square) != 0 ? Side::You : Side::Alden, style,
                         marks_of(view, square));
    }
    return (view.forbidden & square) != 0
               ? paint("!", Emphasis::Bad, style)
               : paint(style.unicode ? "·" : ".", Emphasis::Faint, style);
}

std::string_view emoji_for(const BoardView& view, Bitboard square, const Style& style) {
    const bool has_won = (view.winning & square) != 0;
    if ((view.aldens & square) != 0) {
        return has_won ? "🟥" : "🔴";
    }
    if ((view.yours & square) == 0) {
        return "⚪";
    }
    if (style.blue) {
        return has_won ? "🟦" : "🔵";
    }
    return has_won ? "🟨" : "🟡";
}

}  // namespace

BoardView view_of(const Game& game, Side first, bool has_history) {
    const std::optional<Square> last = has_history ? game.last_square() : std::nullopt;
    return {discs_of(Side::You, game, first), discs_of(Side::Alden, game, first),
            last ? bit_of(*last) : 0, discs_in_fours(game.position().waiter())};
}

std::string label_columns(const PerColumn<std::string>& labels) {
    std::string line;
    for (const std::string& label : labels) {
        line += " " + centred(label, cell_width);
    }
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::string board_text(const BoardView& view, const Style& style) {
    PerColumn<std::string> numbers;
    for (const Column column : all_columns) {
        numbers[column] =
            paint(std::string(1, digit_of(column, style.numbering)), Emphasis::Strong, style);
    }
    const std::string bar = paint(style.unicode ? "│" : "|", Emphasis::Frame, style);
    std::string text = label_columns(numbers) + '\n';
    for (int row = row_count - 1; row >= 0; --row) {
        for (const Column column : all_columns) {
            text += bar + centred(draw_square(view, bit_of({column, row}), style), cell_width);
        }
        text += bar + '\n';
    }
    return text +
           paint(style.unicode ? "╰───┴───┴───┴───┴───┴───┴───╯" : "+---+---+---+---+---+---+---+",
                 Emphasis::Frame, style) +
           '\n';
}

std::string board_emoji(const BoardView& view, const Style& style) {
    std::string text;
    for (const Column column : all_columns) {
        text += digit_of(column, style.numbering);
        text += "\uFE0F\u20E3";  // These make a digit a key, as wide as a disc.
    }
    for (int row = row_count - 1; row >= 0; --row) {
        text += '\n';
        for (const Column column : all_columns) {
            text += emoji_for(view, bit_of({column, row}), style);
        }
    }
    return text + '\n';
}

std::string_view marks_of(const BoardView& view, Bitboard square) {
    const bool is_last = (view.last & square) != 0;
    if ((view.winning & square) != 0) {
        return is_last ? "[]" : "**";
    }
    return is_last ? "()" : "  ";
}

std::vector<std::string> rows_of(const BoardView& view) {
    std::vector<std::string> rows;
    for (int row = row_count - 1; row >= 0; --row) {
        std::string& squares = rows.emplace_back();
        for (const Column column : all_columns) {
            const Bitboard square = bit_of({column, row});
            const char disc = (view.yours & square) != 0 ? 'X' : 'O';
            squares += ((view.yours | view.aldens) & square) != 0 ? disc : '.';
        }
    }
    return rows;
}

}  // namespace fourinarow
