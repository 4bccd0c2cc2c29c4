// The algorithms of `std::ranges` that we use, which libc++ has only from version 16.
#pragma once

#include <algorithm>
#include <functional>

namespace fourinarow::ranges {

/// In all of these, a `key` is a function of an item, or a member of it.
template <typename Value, typename Key>
constexpr auto has_key(const Value& value, Key key) {
    return [&value, key](const auto& item) { return std::invoke(key, item) == value; };
}

constexpr auto by_key(auto key) {
    return
        [key](const auto& a, const auto& b) { return std::invoke(key, a) < std::invoke(key, b); };
}

constexpr auto find_if(auto&& items, auto test) {
    return std::find_if(items.begin(), items.end(), std::ref(test));
}

constexpr auto count_if(const auto& items, auto test) {
    return std::count_if(items.begin(), items.end(), std::ref(test));
}

template <typename Key = std::identity>
constexpr auto find(auto&& items, const auto& value, Key key = {}) {
    return ranges::find_if(items, has_key(value, key));
}

template <typename Key = std::identity>
constexpr auto count(const auto& items, const auto& value, Key key = {}) {
    return ranges::count_if(items, has_key(value, key));
}

constexpr bool any_of(const auto& items, auto test) {
    return ranges::find_if(items, test) != items.end();
}

constexpr bool none_of(const auto& items, auto test) {
    return !ranges::any_of(items, test);
}

constexpr bool all_of(const auto& items, auto test) {
    return ranges::none_of(items, std::not_fn(test));
}

/// Equal items keep their order.
void sort_by(auto& items, auto key) {
    std::stable_sort(items.begin(), items.end(), by_key(key));
}

/// The first of the greatest.
constexpr auto max_by(const auto& items, auto key) {
    return std::max_element(items.begin(), items.end(), by_key(key));
}

}  // namespace fourinarow::ranges
