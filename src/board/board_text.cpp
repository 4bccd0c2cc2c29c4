#include "board/board_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "game/bitboard.hpp"
#include "util/wrapping.hpp"
#include "words/grid_words.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

constexpr int cell_width = 3;

/// What stands either side of the disc on `square`, such as `()`.
std::string_view brackets_of(const BoardView& view, Bitboard square) {
    const bool is_last = (view.last & square) != 0;
    if ((view.winning & square) != 0) {
        return is_last ? "[]" : "**";
    }
    return is_last ? "()" : "  ";
}

/// What stands for `mark` in text, such as `!x!` or `1st`. It takes up to three cells.
std::string label_of(const Mark& mark) {
    constexpr std::array<std::string_view, most_numbered_drops> ordinals = {
        "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"};
    switch (mark.kind) {
        case Mark::Kind::WinningSquare: return mark.side == Side::Gold ? "!x!" : "!o!";
        case Mark::Kind::SharedSquare: return "x!o";
        case Mark::Kind::Drop:
            return std::string(ordinals.at(static_cast<std::size_t>(mark.number) - 1));
        case Mark::Kind::Reply: return "#";
        case Mark::Kind::LineGap: return "*";
        case Mark::Kind::Claimed:
        case Mark::Kind::ToTake: return mark.side == Side::Gold ? "x" : "o";
        case Mark::Kind::Advised:
        case Mark::Kind::Better:
        case Mark::Kind::HoldsDraw: break;
    }
    return "+";
}

/// What is drawn on the square of `mark`. Where the better drop lies on another mark, that is both,
/// as in `+/1`.
std::string label_on(const Mark& mark, const BoardView& view) {
    const Mark* under = mark_under_better_drop(view);
    if (under == nullptr || under->square != mark.square) {
        return label_of(mark);
    }
    return "+/" + label_of(*under).substr(under->kind == Mark::Kind::Drop ? 0 : 1, 1);
}

std::string draw_square(const BoardView& view, Bitboard square, const Style& style) {
    if (((view.gold | view.red) & square) != 0) {
        return draw_disc((view.gold & square) != 0 ? Side::Gold : Side::Red, style,
                         brackets_of(view, square));
    }
    if (const Mark* mark = mark_on(view, first_square(square))) {
        return paint(label_on(*mark, view), mark->side ? Emphasis::Strong : Emphasis::Good, style);
    }
    return (view.forbidden & square) != 0
               ? paint("!", Emphasis::Bad, style)
               : paint(style.is_unicode() ? "·" : ".", Emphasis::Faint, style);
}

/// What the legend shows for marks like `example`. One that lies under the better drop is drawn
/// differently from the rest, so there may be two labels.
std::string labels_like(const Mark& example, const BoardView& view) {
    const Mark* under = mark_under_better_drop(view);
    std::vector<std::string> labels;
    bool has_plain_label = false;
    for (const Mark& mark : view.marks) {
        if (!mark.is_like(example)) {
            continue;
        }
        if (&mark == under) {
            labels.push_back(label_on(mark, view));
        } else if (&mark == mark_on(view, mark.square) && !has_plain_label) {
            labels.push_back(label_of(mark));
            has_plain_label = true;
        }
    }
    return listed(labels);
}

std::vector<std::string> legend_entries(const BoardView& view, const Style& style,
                                        const Names& names) {
    std::vector<std::string> entries;
    for (const LegendEntry& entry : legend_of(view, names)) {
        entries.push_back(labels_like(entry.mark, view) + ' ' + entry.meaning);
    }
    // The signs round a disc need explaining only where they might be taken for marks.
    if (const Bitboard picked_out = view.winning & ~view.last;
        !entries.empty() && picked_out != 0) {
        entries.push_back(draw_square(view, bit_of(first_square(picked_out)), style) +
                          " part of a line");
    }
    if (!entries.empty() && view.last != 0) {
        entries.push_back(draw_square(view, view.last, style) + " last drop");
    }
    return entries;
}

std::string_view emoji_for(const BoardView& view, Bitboard square, const Style& style) {
    const bool has_won = (view.winning & square) != 0;
    if ((view.red & square) != 0) {
        return has_won ? "🟥" : "🔴";
    }
    if ((view.gold & square) == 0) {
        return "⚪";
    }
    if (style.blue) {
        return has_won ? "🟦" : "🔵";
    }
    return has_won ? "🟨" : "🟡";
}

}  // namespace

ScoreLabels score_labels(const PerColumn<std::optional<int>>& scores, const Position& position) {
    ScoreLabels labels;
    for (const Column column : all_columns) {
        if (const std::optional<int> score = scores[column]) {
            const Emphasis decided = *score > 0 ? Emphasis::Good : Emphasis::Bad;
            labels[column] = {score_label(*score, position),
                              *score == 0 ? Emphasis::Link : decided};
        }
    }
    return labels;
}

std::string label_columns(const PerColumn<std::string>& labels) {
    std::string line;
    for (const std::string& label : labels) {
        line += " " + centred(label, cell_width);
    }
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::string board_text(const BoardView& view, const Style& style, const Names& names) {
    if (style.appearance == Appearance::Words) {
        return grid_in_words(view.gold, view.red, names, style.numbering);
    }
    PerColumn<std::string> numbers;
    for (const Column column : all_columns) {
        numbers[column] =
            paint(std::string(1, digit_of(column, style.numbering)), Emphasis::Strong, style);
    }
    const std::string bar = paint(style.is_unicode() ? "│" : "|", Emphasis::Frame, style);
    std::string text = label_columns(numbers) + '\n';
    for (int row = row_count - 1; row >= 0; --row) {
        for (const Column column : all_columns) {
            text += bar + centred(draw_square(view, bit_of({column, row}), style), cell_width);
        }
        text += bar + '\n';
    }
    return text +
           paint(style.is_unicode() ? "╰───┴───┴───┴───┴───┴───┴───╯"
                                    : "+---+---+---+---+---+---+---+",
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

std::string legend_text(const BoardView& view, const Style& style, const Names& names) {
    constexpr int width = 79;
    constexpr std::string_view gap = "   ";
    std::vector<std::string> lines;
    for (const std::string& words : legend_entries(view, style, names)) {
        if (lines.empty() || width_of(lines.back()) + width_of(gap) + width_of(words) > width) {
            lines.push_back(words);
        } else {
            lines.back().append(gap).append(words);
        }
    }
    return lines.empty() ? "" : fmt::format("{}\n", fmt::join(lines, "\n"));
}

}  // namespace fourinarow
