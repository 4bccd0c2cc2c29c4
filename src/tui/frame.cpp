#include "tui/frame.hpp"

#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

Target moved(Target target, Point by) {
    for (Point* corner : {&target.top_left, &target.bottom_right}) {
        corner->x += by.x;
        corner->y += by.y;
    }
    return target;
}

}  // namespace

void Frame::write(Point at, const TextRow& row) {
    canvas.write(at, row.text);
    for (const Target& target : row.targets) {
        targets.push_back(moved(target, at));
    }
}

const Target* Frame::target_at(Point point) const {
    for (const Target& target : targets) {
        if (point.x >= target.top_left.x && point.x <= target.bottom_right.x &&
            point.y >= target.top_left.y && point.y <= target.bottom_right.y) {
            return &target;
        }
    }
    return nullptr;
}

TextRows text_rows(std::string_view text, int width, Pen pen, const Style& style) {
    TextRows rows;
    for (const std::string& line : wrap(text, width)) {
        rows.push_back({paint(line, pen, style)});
    }
    return rows;
}

TextRows packed(const TextRows& items, std::string_view gap, int width) {
    TextRows rows;
    for (const TextRow& item : items) {
        if (!rows.empty() &&
            width_of(rows.back().text) + width_of(gap) + width_of(item.text) <= width) {
            rows.back() = joined(joined(rows.back(), {std::string(gap)}), item);
        } else {
            rows.push_back(item);
        }
    }
    return rows;
}

TextRow clickable(std::string text, std::variant<Request, std::size_t> meaning) {
    const int width = width_of(text);
    return {std::move(text), {{{0, 0}, {width - 1, 0}, std::move(meaning)}}};
}

int height_of(const TextRows& rows) {
    return static_cast<int>(rows.size());
}

TextRow joined(TextRow first, const TextRow& second) {
    for (const Target& target : second.targets) {
        first.targets.push_back(moved(target, {width_of(first.text), 0}));
    }
    first.text += second.text;
    return first;
}

void append(TextRows& rows, const TextRows& more) {
    rows.insert(rows.end(), more.begin(), more.end());
}

}  // namespace fourinarow
