#include "tui/frame.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "render/wording.hpp"
#include "tui/panels.hpp"
#include "tui/placement.hpp"
#include "tui/rack.hpp"
#include "util/ranges.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr int widest_text = 79;

class Painter {
public:
    Painter(const Scene& scene, ScreenSize screen)
        : scene_(scene),
          screen_(screen),
          place_(placement_for(screen)),
          frame_{{screen, scene.style}} {}

    Frame game() && {
        add_heading();
        if (scene_.list) {
            add_list(*scene_.list);
        } else {
            add_board();
            add_footer();
        }
        return std::move(frame_);
    }

    Frame page() && {
        const int width = std::min(screen_.width, widest_text);
        const std::vector<std::string> lines = wrap(scene_.page, width);
        const int length = static_cast<int>(lines.size());
        frame_.page_height = std::min(screen_.height - 1, length);
        frame_.most_scroll = length - frame_.page_height;
        const int first = std::clamp(scene_.scroll, 0, frame_.most_scroll);
        Point at{(screen_.width - width) / 2, std::max(0, (screen_.height - length - 2) / 2)};
        for (const std::string& line : std::span(lines).subspan(
                 static_cast<std::size_t>(first), static_cast<std::size_t>(frame_.page_height))) {
            frame_.canvas.write(at, line);
            ++at.y;
        }
        at.y = std::min(at.y + 1, screen_.height - 1);
        frame_.canvas.write(at,
                            first < frame_.most_scroll ? "More: Space or arrows. Back: Enter"
                                                       : "Press Enter to go back to the game",
                            pen_for(Emphasis::Link));
        return std::move(frame_);
    }

private:
    [[nodiscard]] int rack_left() const { return (screen_.width - Rack::width(place_.scale)) / 2; }

    void centre(int y, std::string_view text, Pen pen = {}) {
        frame_.canvas.write({(screen_.width - width_of(text)) / 2, y}, text, pen);
    }

    void add_buttons(int y, std::span<const Button> buttons) {
        int width = 0;
        for (const Button& button : buttons) {
            width += width_of(button.label) + 2;
        }
        const int gaps = static_cast<int>(buttons.size()) - 1;
        const int gap = width + 2 * gaps <= screen_.width ? 2 : 1;
        int x = (screen_.width - width - gap * gaps) / 2;
        for (const auto& [label, line] : buttons) {
            frame_.canvas.write({x, y}, '[' + label + ']', pen_for(Emphasis::Link));
            frame_.targets.push_back({{x, y}, {x + width_of(label) + 1, y}, line});
            x += width_of(label) + 2 + gap;
        }
    }

    void add_heading() {
        if (place_.title_rows > 0) {
            const std::string title = paint("FOUR IN A ROW", Emphasis::Strong, scene_.style);
            const std::string both = title + "    " + scene_.count_line;
            const std::string& with_count =
                width_of(both) <= screen_.width ? both : scene_.count_line;
            centre(place_.top, place_.panel > 0 ? title : wrap(with_count, screen_.width).front());
        }
        std::vector<Button> buttons;
        for (const auto& [key, label, line] : shortcuts) {
            const std::string_view setting =
                line == first_list_line ? side_word(scene_.home.first, scene_.home.opponent)
                                        : partner_name(scene_.home.opponent);
            const bool is_setting = line == first_list_line || line == "opponent";
            buttons.push_back({is_setting ? fmt::format("{}: {} {}", label, setting, key)
                                          : fmt::format("{} {}", label, key),
                               std::string(line)});
        }
        const std::size_t on_first_row = place_.control_rows == 1 ? buttons.size() : 4;
        const int y = place_.top + place_.title_rows;
        add_buttons(y, std::span(buttons).first(on_first_row));
        add_buttons(y + 1, std::span(buttons).subspan(on_first_row));
    }

    void add_board() {
        const int top = place_.rack_top();
        const Rack rack(place_.scale, {rack_left(), top}, scene_.style);
        const Position discs(0, scene_.board.yours | scene_.board.aldens);
        rack.draw(frame_.canvas, scene_.board, scene_.marker ? discs.landing(*scene_.marker) : 0,
                  scene_.marker_side, scene_.scores);
        if (scene_.marker) {
            rack.draw_hanging(frame_.canvas, *scene_.marker, scene_.marker_side,
                              place_.hanging_rows);
        }
        for (const Column column : all_columns) {
            const int middle = rack.middle_of(column);
            const int reach = Rack::pitch(place_.scale) / 2;
            frame_.targets.push_back({.top_left = {middle - reach, top - place_.hanging_rows},
                                      .bottom_right = {middle + reach, place_.footer_top() - 1},
                                      .column = column});
        }
        if (!scene_.banner.empty()) {
            add_banner();
        }
        if (place_.panel > 0) {
            const int rows = Rack::height(place_.scale) - 1;
            add_panel(scene_.review ? course_panel(scene_, rows) : count_panel(scene_), true);
            add_panel(moves_panel(scene_, rows), false);
        }
        if (scene_.review) {
            constexpr std::string_view legend = "( ) played   + better   * ! the line in question";
            centre(top - 1, place_.panel > 0 ? paint(legend, Emphasis::Faint, scene_.style)
                                             : course_strip(scene_, screen_.width));
        }
    }

    /// In the winner's colour, where no disc hangs any more.
    void add_banner() {
        const Pen pen = scene_.banner_side ? pen_for(*scene_.banner_side, scene_.style)
                                           : Pen{Colour::Black, Colour::Silver};
        const int rows = place_.hanging_rows >= 3 ? 3 : 1;
        for (int row = 0; row < rows; ++row) {
            const std::string words = row == rows / 2 ? "* * *  " + scene_.banner + "  * * *" : "";
            frame_.canvas.write({rack_left(), place_.rack_top() - rows + row},
                                centred(words, Rack::width(place_.scale)), pen);
        }
    }

    void add_panel(const std::string& text, bool is_left) {
        const std::vector<std::string> lines = wrap(text, place_.panel);
        int width = narrowest_panel;
        for (const std::string& line : lines) {
            width = std::max(width, width_of(line) + 2);
        }
        Point at{is_left ? rack_left() - 1 - std::min(width, place_.panel)
                         : rack_left() + Rack::width(place_.scale) + 2,
                 place_.rack_top()};
        for (const std::string& line : lines) {
            ++at.y;
            frame_.canvas.write(at, line);
        }
    }

    /// The status and then the buttons give way to a long note, and the prompt shows once something
    /// is typed.
    void add_footer() {
        int y = place_.footer_top() + (place_.footer_rows > 4 ? 1 : 0);
        const int end = place_.footer_top() + place_.footer_rows - (scene_.prompt.empty() ? 0 : 1);
        const std::vector<std::string> note =
            wrap(scene_.note, std::min(screen_.width, widest_text));
        const int needed = static_cast<int>(note.size()) + (scene_.choices.empty() ? 0 : 1);
        frame_.note_overflows = scene_.prompt.empty() && y + std::ssize(note) > end;
        if (y + needed < end || note.empty()) {
            centre(y++, scene_.status, pen_for(scene_.status_emphasis));
        }
        if (!scene_.choices.empty() && y + std::ssize(note) < end) {
            add_buttons(y++, scene_.choices);
        }
        for (auto line = note.begin(); line != note.end() && y < end; ++line) {
            centre(y++, *line, scene_.note_is_trouble ? pen_for(Emphasis::Bad) : Pen());
        }
        if (!scene_.prompt.empty()) {
            add_prompt({rack_left(), end});
        } else if (y < end && scene_.choices.empty()) {
            const std::string_view digits =
                scene_.style.numbering == Numbering::FromOne ? "1-7" : "0-6";
            centre(end - 1,
                   fmt::format(fmt::runtime(screen_.width < wide_screen
                                                ? "{}, click or arrows; or type a command"
                                                : "Drop with {}, a click, or arrows and Enter. Or "
                                                  "type why, puzzle, games, quit."),
                               digits),
                   pen_for(Emphasis::Faint));
        }
    }

    /// A long command scrolls sideways to keep the cursor in view.
    void add_prompt(Point at) {
        const auto room = static_cast<std::size_t>(screen_.width - at.x - 3);
        const std::size_t start = scene_.cursor > room ? scene_.cursor - room : 0;
        frame_.canvas.write(at, "> " + scene_.prompt.substr(start, room));
        frame_.canvas.show_cursor({at.x + 2 + static_cast<int>(scene_.cursor - start), at.y});
    }

    /// A screenful at a time, so that the items stay put under the mouse.
    void add_list(const response::Choices& list) {
        const int width = std::min(screen_.width, 78);
        const int left = (screen_.width - width) / 2;
        const auto name_width = ranges::max_by(list.items, [](const auto& item) {
                                    return item.name.size();
                                })->name.size();
        const auto lines_of = [&](std::size_t item) {
            return wrap(fmt::format("{} {:<{}}  {}", item == list.current ? '>' : ' ',
                                    list.items[item].name, name_width, list.items[item].summary),
                        width);
        };
        int y = place_.top + place_.title_rows + place_.control_rows +
                (screen_.height > smallest_screen.height ? 1 : 0);
        const int title_row = y++;
        std::size_t item_rows = 1;
        for (std::size_t item = 0; item < list.items.size(); ++item) {
            item_rows = std::max(item_rows, lines_of(item).size());
        }
        const std::size_t per_screen = static_cast<std::size_t>(screen_.height - y - 1) / item_rows;
        const std::size_t first = list.current / per_screen * per_screen;
        const std::size_t screens = (list.items.size() + per_screen - 1) / per_screen;
        frame_.canvas.write(
            {left, title_row},
            list.title +
                (screens > 1 ? fmt::format(" {}/{}", first / per_screen + 1, screens) : ""),
            pen_for(Emphasis::Strong));
        for (std::size_t item = first; item < std::min(first + per_screen, list.items.size());
             ++item) {
            const int top = y;
            for (const std::string& line : lines_of(item)) {
                frame_.canvas.write(
                    {left, y++}, fmt::format("{:<{}}", line, width),
                    item == list.current ? Pen{Colour::White, Colour::Navy, true} : Pen());
            }
            frame_.targets.push_back(
                {.top_left = {left, top}, .bottom_right = {left + width - 1, y - 1}, .item = item});
        }
        frame_.canvas.write({left, std::min(y + 1, screen_.height - 1)},
                            "Arrows and Enter, or click. Esc: back", pen_for(Emphasis::Faint));
    }

    const Scene& scene_;
    ScreenSize screen_;
    Placement place_;
    Frame frame_;
};

}  // namespace

Frame draw(const Scene& scene, ScreenSize screen) {
    if (screen.width >= smallest_screen.width && screen.height >= smallest_screen.height) {
        return scene.page.empty() ? Painter(scene, screen).game() : Painter(scene, screen).page();
    }
    Frame frame{.canvas = {screen, scene.style}, .is_too_small = true};
    int y = 0;
    for (const std::string& line : wrap(
             fmt::format("Window too small. Make it {} by {}; your game is waiting. Ctrl-C leaves.",
                         smallest_screen.width, smallest_screen.height),
             screen.width)) {
        frame.canvas.write({0, y++}, line);
    }
    return frame;
}

const Target* target_at(const Frame& frame, Point point) {
    for (const Target& target : frame.targets) {
        if (point.x >= target.top_left.x && point.x <= target.bottom_right.x &&
            point.y >= target.top_left.y && point.y <= target.bottom_right.y) {
            return &target;
        }
    }
    return nullptr;
}

}  // namespace fourinarow
