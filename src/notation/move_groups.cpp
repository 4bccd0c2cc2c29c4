#include "notation/move_groups.hpp"

#include <algorithm>
#include <array>

#include "notation/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view move_separators = " \t\r\n,;-";

/// What `text` holds between a pair of quotes or brackets that appear nowhere inside.
std::optional<std::string_view> inside_pair(std::string_view text) {
    constexpr std::array<std::string_view, 6> pairs = {"\"\"", "''", "``", "[]", "()", "{}"};
    for (const std::string_view pair : pairs) {
        if (text.size() >= 2 && text.front() == pair.front() &&
            text.find_first_of(pair, 1) == text.size() - 1 && text.back() == pair.back()) {
            return text.substr(1, text.size() - 2);
        }
    }
    return std::nullopt;
}

/// A separator without the spaces that pad it.
std::string_view mark_of(const MoveGroup& group) {
    return trim(group.separator, " \r\n");
}

}  // namespace

std::string_view unwrap(std::string_view text) {
    // Spreadsheets are made to keep digits as text by ="4453" and by '4453.
    if (text.starts_with("=\"") || (text.starts_with('\'') && !contains(text.substr(1), '\''))) {
        text.remove_prefix(1);
    }
    while (const auto inside = inside_pair(text)) {
        text = trim(*inside);
    }
    return text;
}

std::vector<MoveGroup> split_groups(std::string_view text) {
    std::vector<MoveGroup> groups;
    const char* separator = text.data();
    for (const std::string_view part : split(text, move_separators)) {
        const std::string_view inner = inside_pair(part).value_or(part);
        groups.push_back({inner.empty() ? part : inner, {separator, part.data()}});
        separator = part.data() + part.size();
    }
    return groups;
}

bool is_negative(const MoveGroup& group) {
    return group.separator.ends_with('-') && is_digit(group.text.front());
}

bool separators_suggest_field(const std::vector<MoveGroup>& groups) {
    if (groups.size() < 2) {
        return false;
    }
    const auto is_odd = [](const MoveGroup& group) {
        return (is_negative(group) && group.separator.size() > 1) || mark_of(group).size() > 1;
    };
    const auto like_the_last = [&](const MoveGroup& group) {
        return mark_of(group) == mark_of(groups.back());
    };
    const bool last_stands_apart =
        groups.size() > 2 && is_digits(groups.back().text) &&
        std::none_of(groups.begin() + 1, groups.end() - 1, like_the_last);
    return last_stands_apart || std::any_of(groups.begin() + 1, groups.end(), is_odd);
}

}  // namespace fourinarow
