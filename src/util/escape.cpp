#include "util/escape.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Characters that act instead of showing: controls, line separators, direction overrides.
bool is_control(char32_t c) {
    return c < 0x20 || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF;
}

void append_printable(std::string& out, char32_t c) {
    if (!is_control(c)) {
        append_utf8(out, c);
    } else if (c < 0x100) {
        out += fmt::format("\\x{:02x}", static_cast<unsigned>(c));
    } else {
        out += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
    }
}

}  // namespace

std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        append_printable(out, take_code_point(text));
    }
    return out;
}

void append_json_string(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const char32_t c = take_code_point(text);
        if (c == '"' || c == '\\' || c == '\n') {
            out += '\\';
            out += c == '\n' ? 'n' : static_cast<char>(c);
        } else if (is_control(c)) {
            out += fmt::format("\\u{:04x}", static_cast<unsigned>(c));
        } else {
            append_utf8(out, c);
        }
    }
    out += '"';
}

std::string xml_text(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        switch (const char32_t c = take_code_point(text); c) {
            case '&': out += "&amp;"; break;
            case '<': out += "&lt;"; break;
            case '>': out += "&gt;"; break;
            case '"': out += "&quot;"; break;
            case '\n': out += '\n'; break;
            default: append_printable(out, c);
        }
    }
    return out;
}

std::string csv_cell(std::string_view text) {
    std::string cell = text.find_first_of("=+-@") == 0 ? "'" : "";
    for (const char c : printable(text)) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell.find_first_of(",;\" ") == std::string::npos ? cell : '"' + cell + '"';
}

std::string shell_word(std::string_view text) {
    const auto is_safe = [](char c) { return is_letter(c) || is_digit(c) || contains("/._-", c); };
    if (!text.empty() && std::all_of(text.begin(), text.end(), is_safe)) {
        return std::string(text);
    }
    std::string out = "'";
    for (const char c : printable(text)) {
        out += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return out + "'";
}

}  // namespace fourinarow
