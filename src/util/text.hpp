// Small tools for text, the same in every locale.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fourinarow {

inline constexpr std::string_view blanks = " \t\r\n\f\v";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr bool contains(std::string_view text, char c) {
    return text.find(c) != std::string_view::npos;
}

/// Whether `text` is one or more digits.
constexpr bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view trim(std::string_view text, std::string_view unwanted = blanks);

/// `text` made plain and trimmed.
std::string tidy(std::string_view text);

/// `text` made plain, trimmed and in lower case: how names and keywords are compared.
std::string keyword(std::string_view text);

/// The non-empty parts of `text` between any of `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = blanks);

/// `text` without the escape sequences that colour it.
std::string without_colour_codes(std::string_view text);

/// `text` in quotes for a message, cut short if it is long.
std::string quote(std::string_view text);

/// All of `text` as a decimal number that fits, or nothing.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure != std::errc() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return value;
}

/// `4` for `4.0` or `4,00`, as a spreadsheet may save a whole number. Other text is unchanged.
std::string_view without_zero_fraction(std::string_view text, std::string_view points = ".");

}  // namespace fourinarow
