#include "util/text.hpp"

#include <algorithm>

#include "util/unicode.hpp"

namespace fourinarow {

std::string_view trim(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::string tidy(std::string_view text) {
    return std::string(trim(plain_text(text)));
}

std::string keyword(std::string_view text) {
    std::string word = tidy(text);
    std::transform(word.begin(), word.end(), word.begin(), to_lower);
    return word;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(separators));
        if (!part.empty()) {
            parts.push_back(part);
        }
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

std::string without_colour_codes(std::string_view text) {
    std::string plain;
    for (std::size_t start = text.find("\x1b["); start != std::string_view::npos;
         start = text.find("\x1b[")) {
        plain += text.substr(0, start);
        const std::size_t last = text.find_first_not_of("0123456789;", start + 2);
        text.remove_prefix(last == std::string_view::npos ? text.size() : last + 1);
    }
    return plain.append(text);
}

std::string quote(std::string_view text) {
    constexpr int most_characters = 48;
    std::string quoted = "'";
    for (int taken = 0; taken < most_characters && !text.empty(); ++taken) {
        append_utf8(quoted, take_code_point(text));
    }
    return quoted + (text.empty() ? "'" : "...'");
}

std::string_view without_zero_fraction(std::string_view text, std::string_view points) {
    const std::size_t point = text.find_last_not_of('0');
    const bool has_fraction = point != std::string_view::npos && point > 0 &&
                              point + 1 < text.size() && contains(points, text[point]);
    return has_fraction && is_digit(text[point - 1]) ? text.substr(0, point) : text;
}

}  // namespace fourinarow
