#include "tui/frame.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "play/request.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr ScreenSize roomy_screen{74, 24};
constexpr int widest_text = 79;
constexpr int note_lines = 3;

/// Lays lines down the screen, each centred in it.
class Canvas {
public:
    Canvas(const Scene& scene, ScreenSize screen)
        : scene_(scene),
          screen_(screen),
          size_(screen.width >= roomy_screen.width && screen.height >= roomy_screen.height
                    ? BoardSize::Roomy
                    : BoardSize::Compact) {}

    Frame game() && {
        add_heading();
        add_board();
        if (is_roomy()) {
            add("");
        }
        add(paint(scene_.status, scene_.status_emphasis, scene_.style));
        add_note();
        add_prompt(margin_for(board_width(size_)));
        return std::move(frame_);
    }

    Frame page() && {
        const int width = std::min(screen_.width, widest_text);
        const std::vector<std::string> lines = wrap(scene_.page, width);
        const int length = static_cast<int>(lines.size());
        frame_.page_height = std::min(screen_.height - 1, length);
        frame_.most_scroll = length - frame_.page_height;
        const int top = std::clamp(scene_.scroll, 0, frame_.most_scroll);
        frame_.lines.assign(lines.begin() + top, lines.begin() + top + frame_.page_height);
        if (row() + 1 < screen_.height) {
            add("");
        }
        add_at(0, paint(top < frame_.most_scroll ? "More: Space or arrows. Back: Enter"
                                                 : "Press Enter to go back to the game",
                        Emphasis::Link, scene_.style));
        return std::move(frame_);
    }

private:
    [[nodiscard]] bool is_roomy() const { return size_ == BoardSize::Roomy; }
    [[nodiscard]] int row() const { return static_cast<int>(frame_.lines.size()); }
    [[nodiscard]] int margin_for(int width) const {
        return std::max(0, (screen_.width - width) / 2);
    }

    void add_at(int margin, const std::string& text) {
        frame_.lines.push_back(text.empty() ? "" : fmt::format("{:{}}{}", "", margin, text));
    }

    void add(const std::string& text) { add_at(margin_for(width_of(text)), text); }

    /// On one line if there is room, or else on two.
    void add_pair(const std::string& left, const std::string& right) {
        if (is_roomy()) {
            add(left + "    " + right);
        } else {
            add(left);
            add(right);
        }
    }

    void add_buttons(const std::vector<Button>& buttons) {
        const std::string_view gap = is_roomy() ? "  " : " ";
        std::string text;
        std::vector<int> starts;
        for (const Button& button : buttons) {
            text += text.empty() ? "" : gap;
            starts.push_back(width_of(text));
            text += paint("[" + button.label + "]", Emphasis::Link, scene_.style);
        }
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            const int left = margin_for(width_of(text)) + starts[i];
            frame_.targets.push_back({{left, row()},
                                      {left + width_of(buttons[i].label) + 1, row()},
                                      std::nullopt,
                                      buttons[i].line});
        }
        add(text);
    }

    [[nodiscard]] Button next_opponent_button() const {
        const std::vector<std::string_view> names = partner_names();
        const std::string_view name = partner_name(scene_.setup.opponent);
        const auto next = std::find(names.begin(), names.end(), name) + 1;
        return {fmt::format("Opponent: {}", name),
                fmt::format("opponent {}", next == names.end() ? names.front() : *next)};
    }

    void add_heading() {
        const auto player = [&](Side side) {
            return fmt::format(
                "{} {}", draw_disc(side, scene_.style),
                paint(title_of(side, scene_.setup.opponent), Emphasis::Strong, scene_.style));
        };
        const std::string players = player(Side::You) + " vs " + player(Side::Alden);
        const std::string titled =
            paint("FOUR IN A ROW", Emphasis::Strong, scene_.style) + "   " + players;
        const int room = screen_.width - (is_roomy() ? 4 + width_of(scene_.count_line) : 0);
        add_pair(width_of(titled) <= room ? titled : players, scene_.count_line);
        std::vector<Button> buttons = {
            {"New game", "new"},
            {"First: " + keyword(title_of(scene_.setup.first, scene_.setup.opponent
                                                                  ? std::optional(Opponent::Alden)
                                                                  : std::nullopt)),
             "first"},
            {"Undo", "undo"},
            {"Help", "help"}};
        if (is_roomy()) {
            buttons.insert(buttons.begin() + 2, {next_opponent_button(), {"Hint", "hint"}});
        }
        add_buttons(buttons);
        const std::string_view digits =
            scene_.style.numbering == Numbering::FromOne ? "1-7" : "0-6";
        add_pair(paint(fmt::format("Drop: {}, click, arrows+Enter", digits), Emphasis::Faint,
                       scene_.style),
                 paint("Type: new first why rules help quit", Emphasis::Faint, scene_.style));
    }

    void add_board() {
        const int margin = margin_for(board_width(size_));
        const int top = row();
        PerColumn<std::string> marker;
        if (scene_.marker) {
            marker[*scene_.marker] = draw_marker(scene_.marker_side, scene_.style);
        }
        const std::string marker_line = label_columns(marker, size_);
        add_at(margin, scene_.hints ? marker_line : "");
        add_at(margin, scene_.hints ? label_columns(*scene_.hints, size_) : marker_line);
        for (const std::string& line : draw_board(scene_.board, scene_.style, size_)) {
            add_at(margin, line);
        }
        for (const Column column : all_columns) {
            const int left = margin + 1 + column.index() * column_pitch(size_);
            frame_.targets.push_back(
                {{left, top + 1}, {left + column_pitch(size_) - 2, row() - 1}, column, ""});
        }
    }

    void add_note() {
        const int end = row() + note_lines;
        if (!scene_.choices.empty()) {
            add_buttons(scene_.choices);
        }
        for (const std::string& line : wrap(scene_.note, std::min(screen_.width, widest_text))) {
            add(scene_.note_is_trouble ? paint(line, Emphasis::Bad, scene_.style) : line);
        }
        frame_.note_overflows = row() > end;
        frame_.lines.resize(static_cast<std::size_t>(end));
    }

    /// A long command scrolls sideways to keep the cursor in view.
    void add_prompt(int margin) {
        const auto room = static_cast<std::size_t>(screen_.width - margin - 3);
        const std::size_t start = scene_.cursor > room ? scene_.cursor - room : 0;
        frame_.cursor = Point{margin + 2 + static_cast<int>(scene_.cursor - start), row()};
        add_at(margin, "> " + scene_.prompt.substr(start, room));
    }

    const Scene& scene_;
    ScreenSize screen_;
    BoardSize size_;
    Frame frame_;
};

}  // namespace

Frame draw(const Scene& scene, ScreenSize screen) {
    if (screen.width < smallest_screen.width || screen.height < smallest_screen.height) {
        Frame frame;
        frame.is_too_small = true;
        frame.lines = wrap(fmt::format("Window too small. Make it {} by {}; your game is waiting. "
                                       "Ctrl-C leaves.",
                                       smallest_screen.width, smallest_screen.height),
                           screen.width);
        return frame;
    }
    return scene.page.empty() ? Canvas(scene, screen).game() : Canvas(scene, screen).page();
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

std::string render(const Frame& frame, ScreenSize screen) {
    std::string bytes = "\x1b[?25l";
    int row = 0;
    for (const std::string& line : frame.lines) {
        if (row < screen.height) {
            // On a full line the cursor rests on the last cell, which erasing would take too.
            bytes += fmt::format("\x1b[{};1H{}{}", ++row, line,
                                 width_of(line) < screen.width ? "\x1b[K" : "");
        }
    }
    if (row < screen.height) {
        bytes += fmt::format("\x1b[{};1H\x1b[J", row + 1);
    }
    if (frame.cursor) {
        bytes += fmt::format("\x1b[{};{}H\x1b[?25h", frame.cursor->y + 1, frame.cursor->x + 1);
    }
    return bytes;
}

}  // namespace fourinarow
