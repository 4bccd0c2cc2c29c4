#include "render/board.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/bitboard.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

struct RuleGlyphs {
    std::string_view left;
    std::string_view line;
    std::string_view joint;
    std::string_view right;
};

constexpr RuleGlyphs ascii_rule{"+", "-", "+", "+"};
constexpr RuleGlyphs unicode_inner_rule{"├", "─", "┼", "┤"};
constexpr RuleGlyphs unicode_bottom_rule{"╰", "─", "┴", "╯"};

std::string draw_rule(const RuleGlyphs& unicode_glyphs, const Style& style, BoardSize size) {
    const RuleGlyphs& glyphs = style.unicode ? unicode_glyphs : ascii_rule;
    std::string rule(glyphs.left);
    for (const Column column : all_columns) {
        for (int cell = 1; cell < column_pitch(size); ++cell) {
            rule += glyphs.line;
        }
        rule += column == all_columns.back() ? glyphs.right : glyphs.joint;
    }
    return paint(rule, Emphasis::Frame, style);
}

std::string draw_square(const BoardView& view, Bitboard square, const Style& style,
                        BoardSize size) {
    if (((view.yours | view.aldens) & square) != 0) {
        const Side side = (view.yours & square) != 0 ? Side::You : Side::Alden;
        if ((view.winning & square) != 0) {
            return draw_disc(side, style, (view.last & square) != 0 ? "[]" : "**");
        }
        return draw_disc(side, style, (view.last & square) != 0 ? "()" : "  ");
    }
    if ((view.forbidden & square) != 0) {
        return paint("!", Emphasis::Bad, style);
    }
    return size == BoardSize::Roomy ? "" : paint(style.unicode ? "·" : ".", Emphasis::Faint, style);
}

std::string draw_row(const BoardView& view, int row, const Style& style, BoardSize size) {
    const std::string bar = paint(style.unicode ? "│" : "|", Emphasis::Frame, style);
    std::string line = bar;
    for (const Column column : all_columns) {
        const std::string square = draw_square(view, bit_of({column, row}), style, size);
        line += centred(square, column_pitch(size) - 1) + bar;
    }
    return line;
}

}  // namespace

BoardView view_of(const Game& game, Side first, bool has_history) {
    const std::optional<Square> last = has_history ? game.last_square() : std::nullopt;
    return {discs_of(Side::You, game, first), discs_of(Side::Alden, game, first),
            last ? bit_of(*last) : 0, discs_in_fours(game.position().waiter())};
}

std::string label_columns(const PerColumn<std::string>& labels, BoardSize size) {
    std::string line;
    for (const std::string& label : labels) {
        line += " " + centred(label, column_pitch(size) - 1);
    }
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::vector<std::string> draw_board(const BoardView& view, const Style& style, BoardSize size) {
    PerColumn<std::string> numbers;
    for (const Column column : all_columns) {
        numbers[column] =
            paint(std::string(1, digit_of(column, style.numbering)), Emphasis::Strong, style);
    }
    std::vector<std::string> lines = {label_columns(numbers, size)};
    for (int row = row_count - 1; row >= 0; --row) {
        lines.push_back(draw_row(view, row, style, size));
        if (row == 0 || size == BoardSize::Roomy) {
            lines.push_back(
                draw_rule(row == 0 ? unicode_bottom_rule : unicode_inner_rule, style, size));
        }
    }
    return lines;
}

std::string board_text(const BoardView& view, const Style& style) {
    return fmt::format("{}\n", fmt::join(draw_board(view, style, BoardSize::Compact), "\n"));
}

}  // namespace fourinarow
