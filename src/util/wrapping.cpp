#include "util/wrapping.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace fourinarow {
namespace {

std::string spaces(int count) {
    std::string text;
    text.resize(static_cast<std::size_t>(std::max(count, 0)), ' ');
    return text;
}

int hanging_indent(std::string_view line, int width) {
    const std::size_t first_word = line.find_first_not_of(' ');
    const std::size_t second_part = line.find_first_not_of(' ', line.find("  ", first_word));
    if (second_part == std::string_view::npos) {
        return width_of(line.substr(0, first_word));
    }
    const int indent = width_of(line.substr(0, second_part));
    return indent <= width / 2 ? indent : width_of(line.substr(0, first_word)) + 2;
}

void wrap_line(std::string_view line, int width, std::vector<std::string>& lines) {
    const std::string indent = spaces(hanging_indent(line, width));
    lines.emplace_back();
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find(' ', line.find_first_not_of(' ')));
        line.remove_prefix(word.size());
        if (lines.back().empty() || width_of(lines.back()) + width_of(word) <= width) {
            lines.back() += word;
        } else {
            lines.push_back(indent);
            lines.back() += word.substr(std::min(word.find_first_not_of(' '), word.size()));
        }
    }
}

}  // namespace

int width_of(std::string_view text) {
    const std::string plain = without_colour_codes(text);
    return static_cast<int>(
        std::count_if(plain.begin(), plain.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::string centred(std::string_view text, int width) {
    const int room = width - width_of(text);
    return spaces(room / 2).append(text) + spaces(room - room / 2);
}

std::vector<std::string> wrap(std::string_view text, int width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        wrap_line(line, width, lines);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

std::string wrapped(std::string_view text, int width) {
    std::string joined;
    for (const std::string& line : wrap(text, width)) {
        joined += line + '\n';
    }
    return joined;
}

}  // namespace fourinarow
