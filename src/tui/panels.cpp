#include "tui/panels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "board/board_text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

Request step_to(int discs) {
    return {.verb = Verb::Step, .number = discs};
}

const ReviewedMove* reviewed_move(const Scene& scene, int number) {
    return scene.surround.review != nullptr ? move_numbered(*scene.surround.review, number)
                                            : nullptr;
}

/// `>` stands before the move on view, `?` after a mistake and `!` after an only good move.
std::string move_tile(const Scene& scene, int index) {
    const View& view = scene.view;
    if (index >= scene.surround.listed_moves.size()) {
        return "";
    }
    const ReviewedMove* move = reviewed_move(scene, index + 1);
    const char praise = move != nullptr && move->is_only_good ? '!' : ' ';
    const bool is_on_view =
        index + 1 == view.played.game.size() && !scene.surround.stepping_guide.empty();
    return (is_on_view ? '>' : ' ') +
           paint(fmt::format(" {}{}", view.narrator.digit(scene.surround.listed_moves.move(index)),
                             move != nullptr && move->mistake ? '?' : praise),
                 pen_for(side_of_move(index, view.played.setup.first), view.style), view.style);
}

std::string letter_of(Side side, const Style& style) {
    return paint(disc_glyph(side, style), pen_for(side, style), style);
}

std::string chart_cell(const Scene& scene, int number) {
    const View& view = scene.view;
    const ReviewedMove* move = reviewed_move(scene, number);
    if (move == nullptr) {
        return " ";
    }
    const int score = score_for_you(*move, view.played.setup.first);
    return score == 0 ? "=" : letter_of(score > 0 ? Side::Gold : Side::Red, view.style);
}

std::string chart_pointer(const Scene& scene, int number) {
    const View& view = scene.view;
    if (number == view.played.game.size()) {
        return paint("^", Emphasis::Strong, view.style);
    }
    const ReviewedMove* move = reviewed_move(scene, number);
    return move != nullptr && move->mistake ? paint("?", Emphasis::Bad, view.style) : " ";
}

}  // namespace

TextRows heading_line(const Scene& scene, int width) {
    return text_rows(scene.surround.heading, width, pen_for(Emphasis::Strong), scene.view.style);
}

TextRows heading_panel(const Scene& scene, int width) {
    return text_rows(scene.surround.long_heading, width, {}, scene.view.style);
}

TextRows status_rows(const Scene& scene, int width) {
    const View& view = scene.view;
    return scene.surround.stepping_guide.empty()
               ? text_rows(view.status, width, pen_for(Emphasis::Strong), view.style)
               : text_rows(scene.surround.stepping_guide, width, pen_for(Emphasis::Faint),
                           view.style);
}

TextRows note_rows(const Scene& scene, int width) {
    if (scene.note.empty()) {
        return {};
    }
    // While stepping through a game, the note is what the player has come to read.
    Pen pen = scene.surround.stepping_guide.empty() ? Pen() : pen_for(Emphasis::Strong);
    if (scene.note_is_trouble) {
        pen = pen_for(Emphasis::Bad);
    }
    return text_rows(scene.note, width, pen, scene.view.style);
}

TextRows mark_key_rows(const Scene& scene, int width) {
    const View& view = scene.view;
    std::vector<std::string> key = legend_text(scene.board, view.narrator.names);
    if (view.advice.scores) {
        key.insert(key.end(), {"W3 wins in 3", "D draws", "L3 loses in 3"});
    }
    TextRows entries;
    for (const std::string& entry : key) {
        append(entries, text_rows(entry, width, pen_for(Emphasis::Faint), view.style));
    }
    return packed(entries, "  ", width);
}

TextRows moves_panel(const Scene& scene, int rows) {
    const View& view = scene.view;
    const int turns = (scene.surround.listed_moves.size() + 1) / 2;
    const int last = std::min(turns, (view.played.game.size() + rows) / 2);
    const int first = std::max(view.given_discs / 2, last - rows + 1);
    TextRows panel;
    for (int turn = first; turn < std::min(turns, first + rows - 1); ++turn) {
        panel.push_back({paint(fmt::format("{:>2}.", 2 * turn + 1), Emphasis::Faint, view.style) +
                         move_tile(scene, 2 * turn) + move_tile(scene, 2 * turn + 1)});
    }
    if (!panel.empty()) {
        panel.insert(
            panel.begin(),
            {paint(scene.surround.review != nullptr ? "Moves: ? mistake, ! vital" : "Moves",
                   Emphasis::Faint, view.style)});
    }
    return panel;
}

TextRows chart_rows(const Scene& scene, int width) {
    const View& view = scene.view;
    if (scene.surround.review == nullptr) {
        return {};
    }
    const int first = std::max(0, view.played.game.size() - width) + 1;
    const int last = std::min(scene.surround.listed_moves.size(), first + width - 1);
    TextRow strip;
    TextRow pointers;
    for (int number = first; number <= last; ++number) {
        strip = joined(strip, {chart_cell(scene, number), {{{0, 0}, {0, 1}, step_to(number)}}});
        pointers.text += chart_pointer(scene, number);
    }
    return {strip, pointers};
}

TextRows chart_key_rows(const Scene& scene, int width) {
    const View& view = scene.view;
    if (scene.surround.review == nullptr) {
        return {};
    }
    const auto faint = [&](std::string_view text) {
        return paint(text, Emphasis::Faint, view.style);
    };
    const auto entry = [&](Side side) {
        return letter_of(side, view.style) + ' ' + faint(view.narrator.names.title(side));
    };
    const std::string full_key =
        fmt::format("{} {}  {}  {}", faint("Who can win:"), entry(Side::Gold), entry(Side::Red),
                    faint("= nobody  ? mistake  ^ this move"));
    const std::string short_key =
        fmt::format("{} {} {}", letter_of(Side::Gold, view.style), letter_of(Side::Red, view.style),
                    faint("can win  = draw  ? mistake  ^ here"));
    return {{width_of(full_key) <= width ? full_key : short_key}};
}

TextRows button_bar(const Scene& scene, int width, int rows, bool has_menu) {
    const View& view = scene.view;
    std::vector<Button> extras = scene.surround.usual_buttons;
    if (has_menu) {
        extras.insert(extras.begin(), shortcut_button(Verb::Menu));
        extras.push_back(shortcut_button(Verb::Help));
    }
    std::vector<Button> buttons = view.buttons;
    if (enter_presses_button(view) && !buttons.front().label.empty()) {
        buttons.front().label.insert(0, "Enter: ");
    }
    const auto rows_taken = [&] { return std::ssize(button_rows(buttons, width, view.style)); };
    const auto most_rows = std::max<std::ptrdiff_t>(rows, rows_taken());
    for (const Button& extra : extras) {
        buttons.push_back(extra);
        if (rows_taken() > most_rows) {
            buttons.pop_back();
        }
    }
    return button_rows(buttons, width, view.style);
}

}  // namespace fourinarow
