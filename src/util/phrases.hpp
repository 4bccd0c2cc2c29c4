// Lists, plurals and suggestions, in English.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fourinarow {

/// `a`, `a and b`, `a, b and c`.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// `1 move`, `2 moves`.
std::string counted(std::uint64_t count, std::string_view noun);

/// ` Did you mean 'move'?` if `word` is close to one of `known`, or else nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> known);

/// That `word` is no `kind` (such as "opponent"), with the nearest and the list.
std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string_view> known);

/// The `name` of each row of a table.
template <typename Rows>
std::vector<std::string_view> names_of(const Rows& rows) {
    std::vector<std::string_view> names;
    names.reserve(rows.size());
    for (const auto& row : rows) {
        names.push_back(row.name);
    }
    return names;
}

}  // namespace fourinarow
