#include "tui/panels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/text.hpp"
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
std::string listed_move(const Scene& scene, int index) {
    const View& view = scene.view;
    if (index >= scene.surround.listed_moves.size()) {
        return "";
    }
    if (index < view.given_discs) {
        return "    ";
    }
    const ReviewedMove* move = reviewed_move(scene, index + 1);
    const char praise = move != nullptr && move->is_only_good ? '!' : ' ';
    const bool is_on_view =
        index + 1 == view.played.game.size() && !scene.surround.stepping_guide.empty();
    return paint(fmt::format(" {}{}{}", is_on_view ? '>' : ' ',
                             view.narrator.digit(scene.surround.listed_moves.move(index)),
                             move != nullptr && move->mistake ? '?' : praise),
                 is_on_view ? Emphasis::Strong : Emphasis::Faint, view.style);
}

/// Who could force a win after `move`. Nothing if neither side could.
std::optional<Side> favourite_after(const ReviewedMove& move, const View& view) {
    const int score = score_for_you(move, view.played.setup.first);
    if (score == 0) {
        return std::nullopt;
    }
    return score > 0 ? Side::Gold : Side::Red;
}

/// In colour, a run of moves that favour one side is a bar, with that side's letter at its start.
std::string chart_cell(const Scene& scene, int number, bool is_first, int width) {
    const Style& style = scene.view.style;
    const ReviewedMove* move = reviewed_move(scene, number);
    if (move == nullptr) {
        return centred("", width);
    }
    const std::optional<Side> side = favourite_after(*move, scene.view);
    if (!side) {
        return centred("=", width);
    }
    const ReviewedMove* before = is_first ? nullptr : reviewed_move(scene, number - 1);
    const bool goes_on = before != nullptr && favourite_after(*before, scene.view) == side;
    return paint(centred(goes_on && style.colour ? "" : disc_glyph(*side, style), width),
                 pen_for(*side, style), style);
}

std::string chart_pointer(const Scene& scene, int number) {
    const View& view = scene.view;
    if (number == view.played.game.size()) {
        return paint("^", Emphasis::Strong, view.style);
    }
    const ReviewedMove* move = reviewed_move(scene, number);
    return move != nullptr && move->mistake ? paint("?", Emphasis::Bad, view.style) : " ";
}

/// The label in brackets, with the `key` that presses it, if it has one.
TextRow button_row(const Button& button, std::string_view key, const Style& style) {
    return clickable(paint("[", Emphasis::Faint, style) + button.label +
                         (key.empty() ? "" : ' ' + paint(key, Emphasis::Link, style)) +
                         paint("]", Emphasis::Faint, style),
                     button.request);
}

TextRows own_buttons(const View& view, std::string_view closing_key) {
    TextRows buttons;
    for (const Button& button : view.buttons) {
        if (&button == &view.buttons.front() && enter_presses_button(view)) {
            const Pen pen{
                .text = Colour::Black, .ground = Colour::Mint, .reverse = !view.style.colour};
            buttons.push_back(
                clickable(paint("[Enter: " + button.label + ']', pen, view.style), button.request));
        } else if (!button.label.empty()) {
            buttons.push_back(button_row(
                button, button.request.verb == Verb::Stop ? closing_key : "", view.style));
        }
    }
    return buttons;
}

TextRows usual_buttons(const Scene& scene) {
    TextRows buttons;
    for (const Button& button : scene.surround.usual_buttons) {
        const char key = std::ranges::find(shortcuts, button.request.verb, &Shortcut::verb)->key;
        buttons.push_back(button_row(button, {&key, 1}, scene.view.style));
    }
    return buttons;
}

/// All of `buttons`, and then each of the `extras` that still fits in `rows` rows.
TextRows filled_rows(TextRows buttons, const TextRows& extras, int width, int rows) {
    const int most_rows = std::max(rows, height_of(packed(buttons, " ", width)));
    for (const TextRow& extra : extras) {
        buttons.push_back(extra);
        if (height_of(packed(buttons, " ", width)) > most_rows) {
            buttons.pop_back();
        }
    }
    return packed(buttons, " ", width);
}

}  // namespace

TextRows heading_rows(const Scene& scene, int width) {
    for (const auto& [left, right] : scene.surround.headings) {
        const int gap = width - width_of(left) - width_of(right);
        if (right.empty() && gap >= 0) {
            return {{left}};
        }
        if (gap >= 2) {
            return {{fmt::format("{}{:{}}{}", left, "", gap, right)}};
        }
    }
    return text_rows(without_colour_codes(scene.surround.headings.back().left), width,
                     pen_for(Emphasis::Strong), scene.view.style);
}

TextRows moves_panel(const Scene& scene, int rows) {
    const View& view = scene.view;
    if (scene.surround.listed_moves.size() <= view.given_discs) {
        return {};
    }
    const int turns = (scene.surround.listed_moves.size() + 1) / 2;
    const int last = std::min(turns, (view.played.game.size() + rows) / 2);
    const int first = std::max(view.given_discs / 2, last - rows + 1);
    TextRows panel;
    for (int turn = first; turn < std::min(turns, first + rows - 1); ++turn) {
        panel.push_back({paint(fmt::format("{:>3}.", 2 * turn + 1), Emphasis::Faint, view.style) +
                         listed_move(scene, 2 * turn) + listed_move(scene, 2 * turn + 1)});
    }
    if (!panel.empty()) {
        const Side opener = view.played.setup.first;
        const std::string title =
            fmt::format("Move  {}   {}{}", disc_glyph(opener, view.style),
                        disc_glyph(other(opener), view.style),
                        scene.surround.review != nullptr ? "  (! = vital)" : "");
        panel.insert(panel.begin(), {paint(title, Emphasis::Faint, view.style)});
    }
    return panel;
}

TextRows chart_rows(const Scene& scene, int width) {
    const View& view = scene.view;
    if (scene.surround.review == nullptr) {
        return {};
    }
    TextRow strip{paint("Can win  ", Emphasis::Faint, view.style)};
    TextRow pointers{paint("Mistakes ", Emphasis::Faint, view.style)};
    const int moves = scene.surround.listed_moves.size();
    const int room = width - width_of(strip.text);
    const int cell = std::clamp(room / std::max(1, moves), 1, 3);
    const int first = std::max(0, view.played.game.size() - room) + 1;
    for (int number = first; number <= std::min(moves, first + room - 1); ++number) {
        strip = joined(strip, {chart_cell(scene, number, number == first, cell),
                               {{{0, 0}, {cell - 1, 1}, step_to(number)}}});
        pointers.text += centred(chart_pointer(scene, number), cell);
    }
    const std::string key = paint("  (^ = this move)", Emphasis::Faint, view.style);
    if (width_of(pointers.text + key) <= width) {
        pointers.text += key;
    }
    return {strip, pointers};
}

TextRows button_bar(const Scene& scene, int width, int rows) {
    TextRows own = own_buttons(scene.view, "Esc");
    if (height_of(packed(own, " ", width)) > rows) {
        own = own_buttons(scene.view, "");  // The name of a key is not worth a row.
    }
    const TextRows usual = usual_buttons(scene);
    // The last button is Help. The menu leads there too, so it is not worth a row of its own.
    TextRows all_but_help = own;
    all_but_help.insert(all_but_help.end(), usual.begin(), usual.end() - 1);
    if (height_of(packed(all_but_help, " ", width)) == 1) {
        return filled_rows(own, usual, width, 1);
    }
    TextRows bar = packed(own, " ", width);
    if (height_of(bar) >= rows) {
        return filled_rows(own, usual, width, rows);
    }
    append(bar, filled_rows({}, usual, width, rows - height_of(bar)));
    return bar;
}

}  // namespace fourinarow
