#include "notation/move_string.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourinarow {
namespace {

struct MoveGroup {
    std::string_view text;
    std::string_view separator;  ///< All that stands between it and the group before.
};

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

/// Whether a minus sign, and not a dash between moves, stands before `group`.
bool is_negative(const MoveGroup& group) {
    return group.separator.ends_with('-') && is_digit(group.text.front());
}

/// Whether the separators alone suggest a further field: `4 -1`, `4 4 5,2`, `4,,2`.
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

DropList unreadable(ErrorKind kind, std::string message) {
    return {{}, Error{kind, std::move(message)}};
}

DropList maybe_with_score(std::string_view text) {
    return unreadable(ErrorKind::Ambiguous,
                      quote(text) +
                          " is ambiguous: it may be a position and a score; name the fields, as in "
                          "--fields moves,score, or write the moves as one run");
}

bool names_empty_game(std::string_view word) {
    const std::string lower = keyword(word);
    return lower == empty_game_name || lower == "startpos";
}

std::string why_no_column(std::string_view rest, Numbering numbering) {
    if (rest.front() == '0' && numbering == Numbering::FromOne) {
        return "there is no column 0; use 1 to 7, or pass --zero-based for 0 to 6";
    }
    if (is_digit(rest.front())) {
        return fmt::format("there is no column {}; use {}", rest.front(),
                           numbering == Numbering::FromOne ? "1 to 7" : "0 to 6 with --zero-based");
    }
    std::string character;
    append_utf8(character, take_code_point(rest));
    return fmt::format("{} is not a column; use {}, or a to g", quote(character),
                       numbering == Numbering::FromOne ? "1 to 7" : "0 to 6");
}

/// Adds the moves of one group to `list`, up to the first fault.
void read_group(std::string_view group, Numbering numbering, DropList& list) {
    const auto fail = [&](ErrorKind kind, std::string message) {
        list.error = Error{kind, std::move(message), static_cast<int>(list.drops.size()) + 1};
    };
    const bool in_digits = !group.empty() && is_digit(group.front());
    while (!group.empty() && !list.error) {
        const auto by_digit = column_of_digit(group.front(), numbering);
        const auto by_letter = Column::numbered(to_lower(group.front()) - 'a' + 1);
        if (!by_digit && !by_letter) {
            fail(ErrorKind::BadColumn, why_no_column(group, numbering));
        } else if (in_digits != by_digit.has_value()) {
            fail(ErrorKind::BadColumn,
                 fmt::format("'{}' mixes letters and digits; use one or the other", group.front()));
        } else if (in_digits || group.size() == 1 || !is_digit(group[1])) {
            list.drops.push_back({in_digits ? *by_digit : *by_letter, std::nullopt});
            group.remove_prefix(1);
        } else {
            list.drops.push_back({*by_letter, group[1] - '1'});
            group.remove_prefix(2);
        }
    }
}

/// Removes a turn number such as `2.` or `2)` from the start of `group`.
std::optional<int> take_turn_number(std::string_view& group) {
    const std::size_t mark = group.find_first_of(".)");
    if (mark == std::string_view::npos || !is_digits(group.substr(0, mark))) {
        return std::nullopt;
    }
    const std::optional<int> number = parse_integer<int>(group.substr(0, mark));
    group.remove_prefix(mark + 1);
    return number.value_or(0);
}

/// Turns must count up and be alike in length, or a lost full stop would make a number a move.
DropList read_turns(std::span<const MoveGroup> groups, Numbering numbering) {
    DropList list;
    std::vector<std::size_t> lengths;
    for (MoveGroup group : groups) {
        if (const auto number = take_turn_number(group.text)) {
            lengths.push_back(0);
            if (*number != std::ssize(lengths)) {
                return unreadable(ErrorKind::Ambiguous,
                                  fmt::format("turn {} stands where turn {} should; number the "
                                              "turns 1, 2, 3 and so on",
                                              *number, lengths.size()));
            }
        }
        const std::size_t before = list.drops.size();
        read_group(group.text, numbering, list);
        if (list.error) {
            return list;
        }
        lengths.back() += list.drops.size() - before;
    }
    for (std::size_t turn = 0; turn < lengths.size(); ++turn) {
        const bool may_be_short = turn + 1 == lengths.size();
        if ((lengths[turn] == 0 && !may_be_short) ||
            lengths[turn] > std::min<std::size_t>(lengths.front(), 2) ||
            (lengths[turn] < lengths.front() && !may_be_short)) {
            return unreadable(ErrorKind::Ambiguous,
                              fmt::format("turn {} has {} moves; give every turn one, or every "
                                          "turn two",
                                          turn + 1, lengths[turn]));
        }
    }
    return list;
}

/// Web solvers count from 1, whatever the user does.
DropList read_link(std::string_view link) {
    for (const std::string_view part : split(link, "?&#")) {
        if (part.starts_with("pos=")) {
            DropList list;
            read_group(part.substr(4), Numbering::FromOne, list);
            return list;
        }
    }
    return unreadable(ErrorKind::BadRecord,
                      "the link has no ?pos=MOVES; give the moves themselves");
}

/// Reads `4453.0` and `[4.0, 5.0]` as whole numbers. False if they could be turns, as `1.0 2.0`.
bool strip_zero_fractions(std::vector<MoveGroup>& groups, Numbering numbering) {
    const auto has_fraction = [](const MoveGroup& group) {
        return without_zero_fraction(group.text).size() < group.text.size();
    };
    if (groups.empty() || !std::all_of(groups.begin(), groups.end(), has_fraction)) {
        return true;
    }
    bool counts_up = numbering == Numbering::FromZero || groups.size() > 1;
    int turn = 0;
    for (MoveGroup& group : groups) {
        group.text = without_zero_fraction(group.text);
        counts_up = counts_up && parse_integer<int>(group.text) == ++turn;
    }
    return !counts_up;
}

/// Whether groups that start with moves may go on to something else.
bool may_hold_another_field(const std::vector<MoveGroup>& groups, Numbering numbering) {
    if (groups.size() < 2) {
        return false;
    }
    DropList first;
    read_group(trim(groups.front().text, "\"'[({"), numbering, first);
    const bool starts_in_digits = is_digit(groups.front().text.front());
    const auto stands_out = [&](const MoveGroup& group) {
        return !is_single_move(group.text) || (!starts_in_digits && is_digits(group.text));
    };
    const bool is_cut_short = contains("[({", groups.front().text.front()) &&
                              std::none_of(groups.begin(), groups.end(), [](const MoveGroup& g) {
                                  return contains("])}", g.text.back());
                              });
    return !first.error && !is_cut_short &&
           (std::any_of(groups.begin(), groups.end(), stands_out) ||
            separators_suggest_field(groups));
}

DropList read_groups(std::string_view text, std::vector<MoveGroup> groups, Numbering numbering,
                     Grouping grouping) {
    if (!strip_zero_fractions(groups, numbering)) {
        return unreadable(ErrorKind::Ambiguous,
                          quote(text) +
                              " is ambiguous: it may be numbered turns (with "
                              "--zero-based) or whole numbers; write plain digits");
    }
    if (groups.front().text.starts_with("1.") || groups.front().text.starts_with("1)")) {
        return read_turns(groups, numbering);
    }
    if (is_negative(groups.front())) {
        return {{}, Error{ErrorKind::BadColumn, "a column cannot be negative", 1}};
    }
    if (grouping == Grouping::Strict && may_hold_another_field(groups, numbering)) {
        return maybe_with_score(text);
    }
    DropList list;
    for (const MoveGroup& group : groups) {
        read_group(group.text, numbering, list);
    }
    return list;
}

}  // namespace

DropList read_drops(std::string_view text, Numbering numbering, Grouping grouping) {
    if (contains(text, "://") || contains(text, "?pos=")) {
        return split(text).size() == 1 ? read_link(trim(text, "<>,;")) : maybe_with_score(text);
    }
    std::vector<MoveGroup> groups = split_groups(text);
    if (groups.empty()) {
        return text.empty()
                   ? DropList{}
                   : DropList{{}, Error{ErrorKind::BadColumn, why_no_column(text, numbering), 1}};
    }
    if (names_empty_game(groups.front().text)) {
        if (groups.size() > 1 && keyword(groups[1].text) != "moves") {
            return maybe_with_score(text);
        }
        groups.erase(groups.begin(),
                     groups.begin() + std::min<std::ptrdiff_t>(2, std::ssize(groups)));
    }
    return groups.empty() ? DropList{} : read_groups(text, std::move(groups), numbering, grouping);
}

bool is_single_move(std::string_view text) {
    return text.size() == 1 || (text.size() == 2 && is_letter(text[0]) && is_digit(text[1]));
}

std::string move_string(const Game& game, Numbering numbering) {
    if (game.size() == 0) {
        return std::string(empty_game_name);
    }
    std::string digits;
    for (int index = 0; index < game.size(); ++index) {
        digits += digit_of(game.move(index), numbering);
    }
    return digits;
}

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

}  // namespace fourinarow
