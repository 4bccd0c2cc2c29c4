// Lists, plurals and suggestions, in English.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fourinarow {

/// Joins items as in `a`, `a and b` or `a, b and c`.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// Puts a number before a noun, as in `1 move` or `2 moves`.
std::string counted(std::uint64_t count, std::string_view noun);

/// The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Returns text such as ` Did you mean 'move'?` if `word` is close to one of `known`, and an empty
/// string if not.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> known);

/// The message for a `word` that names no `kind` of thing, where `kind` is a noun such as
/// "opponent". It suggests the nearest of `known`, and lists them all.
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
