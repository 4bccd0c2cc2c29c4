#include "tui/canvas.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "util/text.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view plain_pen = "\x1b[0m";

/// Shared by all canvases, so that their cells can be compared. There are a few dozen.
std::vector<std::string>& escapes() {
    static std::vector<std::string> table = {std::string(plain_pen)};
    return table;
}

std::uint16_t number_of_escape(std::string_view escape) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(escapes(), escape) - escapes().begin());
    if (place == escapes().size()) {
        escapes().emplace_back(escape);
    }
    return static_cast<std::uint16_t>(place);
}

}  // namespace

Canvas::Canvas(ScreenSize size, const Style& style)
    : size_(size), style_(style), cells_(index_of({0, size.height})) {}

std::uint16_t Canvas::number_of(Pen pen) {
    const auto known = std::ranges::find(pens_, pen, &std::pair<Pen, std::uint16_t>::first);
    return known != pens_.end()
               ? known->second
               : pens_.emplace_back(pen, number_of_escape(escape_for(pen, style_))).second;
}

void Canvas::put(Point at, Cell cell) {
    const bool is_inside = at.x >= 0 && at.x < size_.width && at.y >= 0 && at.y < size_.height;
    has_overflowed_ = has_overflowed_ || !is_inside;
    if (is_inside) {
        cells_[index_of(at)] = cell;
    }
}

void Canvas::put(Point at, char32_t glyph, Pen pen) {
    put(at, Cell{glyph, number_of(pen)});
}

void Canvas::write(Point at, std::string_view text, Pen pen) {
    std::uint16_t escape = number_of(pen);
    while (!text.empty()) {
        if (text.starts_with('\x1b')) {
            const std::string_view sequence = text.substr(0, text.find('m') + 1);
            escape = sequence == plain_pen ? number_of(pen) : number_of_escape(sequence);
            text.remove_prefix(std::max<std::size_t>(sequence.size(), 1));
        } else {
            put(at, Cell{take_code_point(text), escape});
            ++at.x;
        }
    }
}

void Canvas::write_centred(Point middle, std::string_view text, Pen pen) {
    write({middle.x - width_of(text) / 2, middle.y}, text, pen);
}

std::string Canvas::row(int y) const {
    std::string text;
    for (int x = 0; x < size_.width; ++x) {
        append_utf8(text, cells_[index_of({x, y})].glyph);
    }
    return text;
}

std::string Canvas::changes_from(const Canvas& shown) const {
    const bool is_fresh = shown.size_.width != size_.width || shown.size_.height != size_.height;
    std::string bytes = is_fresh ? "\x1b[2J" : "";
    std::uint16_t escape = 0;
    for (int y = 0; y < size_.height; ++y) {
        const auto differs = [&](int x) {
            return x < size_.width &&
                   cells_[index_of({x, y})] != (is_fresh ? Cell() : shown.cells_[index_of({x, y})]);
        };
        for (int x = 0, next = -1; x < size_.width; ++x) {
            // A short gap costs less to write again than to jump.
            if (!differs(x) &&
                !(x == next && (differs(x + 1) || differs(x + 2) || differs(x + 3)))) {
                continue;
            }
            const Cell cell = cells_[index_of({x, y})];
            bytes += x == next ? "" : fmt::format("\x1b[{};{}H", y + 1, x + 1);
            bytes += std::exchange(escape, cell.escape) == cell.escape ? std::string_view()
                                                                       : escapes()[escape];
            append_utf8(bytes, cell.glyph);
            next = x + 1;
        }
    }
    if (bytes.empty() && cursor_ == shown.cursor_) {
        return bytes;
    }
    bytes += escape != 0 ? plain_pen : "";
    bytes += cursor_ ? fmt::format("\x1b[{};{}H\x1b[?25h", cursor_->y + 1, cursor_->x + 1) : "";
    // Terminals that know mode 2026 show all of it at once.
    return "\x1b[?2026h\x1b[?25l" + bytes + "\x1b[?2026l";
}

}  // namespace fourinarow
