#include "util/unicode.hpp"

#include <array>
#include <optional>

namespace fourinarow {
namespace {

char32_t from_windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 32);
    return byte < 0xA0 ? from_0x80[byte - 0x80U] : byte;
}

/// The character that `bytes` spell, if they are its one valid UTF-8 form.
std::optional<char32_t> decode_sequence(std::string_view bytes) {
    constexpr std::array<char32_t, 5> least_for_length = {0, 0, 0x80, 0x800, 0x10000};
    char32_t code_point = static_cast<unsigned char>(bytes[0]) & (0x7FU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        if ((byte & 0xC0) != 0x80) {
            return std::nullopt;
        }
        code_point = (code_point << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (code_point < least_for_length[bytes.size()] || code_point > 0x10FFFF || is_surrogate) {
        return std::nullopt;
    }
    return code_point;
}

bool is_invisible(char32_t c) {
    return (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0xFEFF || c == 0xFE0E ||
           c == 0xFE0F || c == 0x20E3 || c == 0xAD || c == 0x1A;
}

char32_t plain_form(char32_t c) {
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x3000) {
        return ' ';
    }
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) {
        return '-';
    }
    if (c == U'‘' || c == U'’') {
        return '\'';
    }
    if (c == U'“' || c == U'”' || c == U'„') {
        return '"';
    }
    constexpr char32_t full_width_offset = 0xFF01 - '!';
    return c >= 0xFF01 && c <= 0xFF5E ? c - full_width_offset : c;
}

}  // namespace

char32_t take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead >= 0xC0 && lead < 0xF8) {
        const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
        if (length <= text.size()) {
            if (const auto code_point = decode_sequence(text.substr(0, length))) {
                text.remove_prefix(length);
                return *code_point;
            }
        }
    }
    text.remove_prefix(1);
    return lead < 0x80 ? lead : from_windows_1252(lead);
}

void append_utf8(std::string& text, char32_t code_point) {
    if (code_point < 0x80) {
        text += static_cast<char>(code_point);
        return;
    }
    const int trailing = 1 + (code_point >= 0x800 ? 1 : 0) + (code_point >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> trailing) | (code_point >> (6 * trailing)));
    for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80U | ((code_point >> shift) & 0x3FU));
    }
}

std::string plain_text(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        if (const char32_t c = take_code_point(text); !is_invisible(c)) {
            append_utf8(plain, plain_form(c));
        }
    }
    return plain;
}

}  // namespace fourinarow
