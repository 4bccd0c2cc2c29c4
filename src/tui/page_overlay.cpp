// Text to read, which scrolls if it must.
#include <algorithm>

#include "tui/dialog.hpp"
#include "tui/key_decoder.hpp"
#include "tui/overlay.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

class PageOverlay final : public Overlay {
public:
    PageOverlay(std::string text, bool needs_board)
        : text_(std::move(text)), needs_board_(needs_board) {}

    Outcome press(char key) override {
        if (key == keys::up || key == keys::down) {
            scroll_by(key == keys::up ? -1 : 1);
        } else if (key == keys::page_up) {
            scroll_by(1 - rows_shown_);
        } else if (key == keys::page_down || (key == ' ' && scroll_ < most_scroll_)) {
            scroll_by(rows_shown_ - 1);
        } else if (is_letter(key)) {
            return {.closes = true, .key = Outcome::Key::StartsCommand};
        } else if (key == keys::enter || key == keys::escape || key == ' ') {
            return {.closes = true};
        }
        return {};
    }

    Outcome click(std::optional<std::size_t> /*item*/) override { return {.closes = true}; }

    /// Other pages have tables, which need the width of a dialog.
    std::optional<Sheet> beside_board(ScreenSize room, const Style& /*style*/) override {
        constexpr int fewest_rows = 11;
        if (!needs_board_ || room.height < fewest_rows) {
            return std::nullopt;
        }
        return part_shown(wrap(text_, room.width), room.height);
    }

    void draw_over(Frame& frame, const Style& style) override {
        const ScreenSize room = dialog_room(frame.canvas.size());
        const std::vector<std::string> lines = wrap(text_, room.width);
        int width = 0;
        for (const std::string& line : lines) {
            width = std::max(width, width_of(line));
        }
        const Sheet sheet = part_shown(lines, room.height);
        draw_dialog(frame, "", sheet.rows, width, sheet.guide, style);
    }

private:
    void scroll_by(int lines) { scroll_ = std::clamp(scroll_ + lines, 0, most_scroll_); }

    Sheet part_shown(const std::vector<std::string>& lines, int height) {
        const int length = static_cast<int>(lines.size());
        rows_shown_ = std::min(length, height);
        most_scroll_ = length - rows_shown_;
        scroll_by(0);
        TextRows rows;
        for (int index = scroll_; index < scroll_ + rows_shown_; ++index) {
            rows.push_back({lines[static_cast<std::size_t>(index)]});
        }
        return {rows, scroll_ < most_scroll_ ? "More: Space or arrows. Back: Enter"
                                             : "Press Enter to go back to the game"};
    }

    std::string text_;
    bool needs_board_;
    int scroll_ = 0;
    // These are as the page was last drawn.
    int rows_shown_ = 0;
    int most_scroll_ = 0;
};

}  // namespace

std::unique_ptr<Overlay> page_overlay(std::string text) {
    return std::make_unique<PageOverlay>(std::move(text), false);
}

std::unique_ptr<Overlay> note_overlay(std::string text) {
    return std::make_unique<PageOverlay>(std::move(text), true);
}

}  // namespace fourinarow
