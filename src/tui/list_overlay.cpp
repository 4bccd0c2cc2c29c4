// A list to pick from. A long one is shown a screenful at a time, so that its items stay put under
// the mouse.
#include <algorithm>

#include <fmt/format.h>

#include "play/commands/typing.hpp"
#include "tui/dialog.hpp"
#include "tui/key_decoder.hpp"
#include "tui/overlay.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

class ListOverlay final : public Overlay {
public:
    explicit ListOverlay(Choices choices) : choices_(std::move(choices)) {}

    Outcome press(char key) override {
        const std::size_t count = choices_.items.size();
        if (key == keys::up || key == keys::down) {
            choices_.current = (choices_.current + (key == keys::up ? count - 1 : 1)) % count;
        } else if (key == keys::home || key == keys::page_up) {
            choices_.current = 0;
        } else if (key == keys::end || key == keys::page_down) {
            choices_.current = count - 1;
        } else if (is_digit(key)) {
            go_to_number(key);
        } else if (key == keys::enter || key == ' ') {
            return click(choices_.current);
        } else if (is_letter(key)) {
            return {.closes = true, .key = Outcome::Key::StartsCommand};
        }
        return {.closes = key == keys::escape};
    }

    Outcome click(std::optional<std::size_t> item) override {
        if (item == next_screen_item) {
            choices_.current = first_of_next_screen_;
            return {};
        }
        return {.closes = true,
                .request = item ? std::optional(choices_.items[*item].request) : std::nullopt};
    }

    void hover(std::size_t item) override {
        choices_.current = item == next_screen_item ? choices_.current : item;
    }

    std::optional<Sheet> beside_board(ScreenSize room, const Style& style) override {
        const TextRows title =
            text_rows(choices_.title, room.width, pen_for(Emphasis::Strong), style);
        const int width = std::min(room.width, std::max(widest_line(style), detail_width));
        const ScreenSize list_room{width, room.height - height_of(title)};
        // A narrow or low place is worth having only if it holds the whole list.
        constexpr ScreenSize least_for_a_part{38, 20};
        const bool is_ample =
            room.width >= least_for_a_part.width && room.height >= least_for_a_part.height;
        if (!is_ample && height_of(all_rows(width, false, style)) > list_room.height) {
            return std::nullopt;
        }
        const TextRows list = rows_for(list_room, style);
        Sheet sheet{title, guide};
        if (height_of(list) < list_room.height) {
            sheet.rows.emplace_back();
        }
        append(sheet.rows, list);
        return sheet;
    }

    void draw_over(Frame& frame, const Style& style) override {
        const ScreenSize room = dialog_room(frame.canvas.size());
        const int width = std::min(std::max(widest_line(style), width_of(guide)), room.width);
        draw_dialog(frame, choices_.title, rows_for({width, room.height}, style), width, guide,
                    style);
    }

private:
    static constexpr std::string_view guide = "Arrows and Enter, or click. Esc: back";
    /// A list of short items is made this wide, so that their details do not wrap too often.
    static constexpr int detail_width = 26;
    /// Stands for the row that shows the next screenful.
    static constexpr std::size_t next_screen_item = ~std::size_t{0};

    /// In a numbered list, `1` goes to item 1, and a `0` after that goes to item 10.
    void go_to_number(char digit) {
        for (const std::string& name :
             {choices_.items[choices_.current].name + digit, std::string(1, digit)}) {
            const auto found = std::ranges::find(choices_.items, name, &Choices::Item::name);
            const bool follows_digit = name.size() == 1 || last_numbered_ == choices_.current;
            if (found != choices_.items.end() && follows_digit) {
                choices_.current = static_cast<std::size_t>(found - choices_.items.begin());
                last_numbered_ = choices_.current;
                return;
            }
        }
    }

    /// The length of the longest name among the rungs, or among the other items.
    [[nodiscard]] std::size_t longest_name(bool of_rungs) const {
        std::size_t longest = 0;
        for (const Choices::Item& item : choices_.items) {
            longest = std::max(longest, item.is_rung == of_rungs ? item.name.size() : 0);
        }
        return longest;
    }

    /// A rung's name stands between two rails, as in `|-- alden --|`.
    [[nodiscard]] std::string name_of(const Choices::Item& item, const Style& style) const {
        const std::size_t spare = longest_name(item.is_rung) - item.name.size();
        if (!item.is_rung) {
            return item.name + std::string(spare, ' ');
        }
        const bool is_unicode = style.is_unicode();
        const auto step = [&](std::size_t length) {
            return is_unicode ? fmt::format("{:─<{}}", "", length) : std::string(length, '-');
        };
        return fmt::format(
            "{} {} {}",
            paint((is_unicode ? "├" : "|") + step(1 + spare / 2), Emphasis::Frame, style),
            item.name,
            paint(step(1 + spare - spare / 2) + (is_unicode ? "┤" : "|"), Emphasis::Frame, style));
    }

    /// A summary is faint if it only says which command does the same.
    [[nodiscard]] std::string line_of(std::size_t place, const Style& style) const {
        const Choices::Item& item = choices_.items[place];
        const bool is_command = item.summary == words_for(item.request);
        return fmt::format("{} {}  {}", place == choices_.current ? '>' : ' ', name_of(item, style),
                           is_command ? paint(item.summary, Emphasis::Faint, style) : item.summary);
    }

    [[nodiscard]] int widest_line(const Style& style) const {
        int widest = 0;
        for (std::size_t item = 0; item < choices_.items.size(); ++item) {
            widest = std::max(widest, width_of(line_of(item, style)) + 1);
        }
        return widest;
    }

    /// The detail of the current item. It always takes as many rows as the longest, so that the
    /// list stays put under the mouse.
    [[nodiscard]] TextRows detail_rows(int width, const Style& style) const {
        std::size_t height = 0;
        for (const Choices::Item& item : choices_.items) {
            height = std::max(height, wrap(item.detail, width).size());
        }
        TextRows rows =
            text_rows(capitalised(choices_.items[choices_.current].detail), width, {}, style);
        rows.resize(height);
        if (!rows.empty()) {
            rows.insert(rows.begin(), TextRow());
        }
        return rows;
    }

    [[nodiscard]] bool starts_group(std::size_t item) const {
        const std::string_view before = item == 0 ? "" : choices_.items[item - 1].group;
        return choices_.items[item].group != before;
    }

    /// An item's lines, after the heading of its group if it is the first in that.
    [[nodiscard]] TextRows rows_of(std::size_t item, int width, const Style& style) const {
        TextRows rows;
        if (starts_group(item)) {
            rows.push_back({paint(choices_.items[item].group, Emphasis::Frame, style)});
        }
        for (std::string& line : wrap(line_of(item, style), width)) {
            line.append(static_cast<std::size_t>(std::max(0, width - width_of(line))), ' ');
            rows.push_back(clickable(item == choices_.current ? paint(without_colour_codes(line),
                                                                      highlight_pen(style), style)
                                                              : line,
                                     item));
        }
        return rows;
    }

    [[nodiscard]] TextRows all_rows(int width, bool parts_groups, const Style& style) const {
        TextRows rows;
        for (std::size_t item = 0; item < choices_.items.size(); ++item) {
            if (parts_groups && item > 0 && starts_group(item)) {
                rows.emplace_back();
            }
            append(rows, rows_of(item, width, style));
        }
        append(rows, detail_rows(width, style));
        return rows;
    }

    TextRows current_screenful(ScreenSize room, const Style& style) {
        const TextRows detail = detail_rows(room.width, style);
        const auto most_rows = static_cast<std::size_t>(room.height - 1 - height_of(detail));
        TextRows rows;
        first_of_next_screen_ = 0;
        for (std::size_t item = 0; item < choices_.items.size(); ++item) {
            const TextRows more = rows_of(item, room.width, style);
            if (rows.size() + more.size() > most_rows) {
                if (item > choices_.current) {
                    first_of_next_screen_ = item;
                    break;
                }
                rows.clear();
            }
            append(rows, more);
        }
        const std::string_view label =
            first_of_next_screen_ == 0 ? "...back to the top" : "more...";
        rows.resize(most_rows);
        rows.push_back(
            clickable(paint(centred(label, room.width), Emphasis::Link, style), next_screen_item));
        append(rows, detail);
        return rows;
    }

    /// The whole list, with its groups apart if there is room for that, or else a part of it.
    TextRows rows_for(ScreenSize room, const Style& style) {
        for (const bool parts_groups : {true, false}) {
            if (TextRows rows = all_rows(room.width, parts_groups, style);
                height_of(rows) <= room.height) {
                return rows;
            }
        }
        return current_screenful(room, style);
    }

    Choices choices_;
    std::size_t first_of_next_screen_ = 0;
    std::optional<std::size_t> last_numbered_;  ///< The item to which a digit last went.
};

}  // namespace

std::unique_ptr<Overlay> list_overlay(Choices choices) {
    return std::make_unique<ListOverlay>(std::move(choices));
}

}  // namespace fourinarow
