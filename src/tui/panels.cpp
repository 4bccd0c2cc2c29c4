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

/// A stretch of the timeline in which `side` could force a win, or else neither side could.
std::string chart_bar(std::optional<Side> side, int width, const Style& style) {
    const std::string_view letter = side ? disc_glyph(*side, style) : "=";
    const std::string words = side ? fmt::format("{} can win", letter) : "draw";
    const std::string label = centred(width_of(words) < width ? words : letter, width);
    return paint(label, side ? pen_for(*side, style) : Pen{Colour::White, Colour::Slate}, style);
}

/// The bars for the moves from `first` to `last`, each of which takes `cell` columns.
std::string chart_bars(const Scene& scene, int first, int last, int cell) {
    const auto favourite = [&](int number) {
        return favourite_after(*reviewed_move(scene, number), scene.view);
    };
    std::string bars;
    for (int start = first, number = first; number <= last; ++number) {
        if (number == last || favourite(number + 1) != favourite(number)) {
            bars += chart_bar(favourite(number), (number + 1 - start) * cell, scene.view.style);
            start = number + 1;
        }
    }
    return bars;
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
    const Review* review = scene.surround.review;
    if (review == nullptr || review->moves.empty()) {
        return {};
    }
    // It is as wide as the rack, so the numbers at its ends are what show that it is a timeline.
    constexpr int label_width = 9;
    constexpr int end_width = 3;
    const int room = width - label_width - end_width;
    const int cell = std::clamp(room / static_cast<int>(review->moves.size()), 1, 3);
    const int first = std::max(review->moves.front().index, view.played.game.size() - room) + 1;
    const int last = std::min(review->moves.back().index + 1, first + room - 1);
    const auto faint = [&](const std::string& text) {
        return paint(text, Emphasis::Faint, view.style);
    };
    TextRow timeline{faint(fmt::format("{:>8} ", fmt::format("Move {}", first))) +
                     chart_bars(scene, first, last, cell) + faint(fmt::format(" {}", last))};
    TextRow pointers{faint("? = slip ")};
    for (int number = first; number <= last; ++number) {
        timeline.targets.push_back({{label_width + (number - first) * cell, 0},
                                    {label_width + (number - first + 1) * cell - 1, 1},
                                    step_to(number)});
        pointers.text += centred(chart_pointer(scene, number), cell);
    }
    return {timeline, pointers};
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
