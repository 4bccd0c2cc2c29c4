#include "util/phrases.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "util/text.hpp"

namespace fourinarow {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    return fmt::format("{} {} {}", fmt::join(items.begin(), items.end() - 1, ", "), conjunction,
                       items.back());
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longest_name = 32;
    const std::string lower = keyword(word.substr(0, longest_name));
    const std::size_t letters = trim(lower, "-").size();
    std::size_t least = letters < 5 ? std::min<std::size_t>(letters, 2) : 3;
    std::string_view nearest;
    for (const std::string_view name : known) {
        const bool is_start = letters >= 2 && name.starts_with(lower) && name != lower;
        if (const std::size_t distance = is_start ? 1 : edit_distance(lower, name);
            distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest.empty() ? "" : fmt::format(" Did you mean '{}'?", nearest);
}

std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string_view> known) {
    return fmt::format("unknown {} {}.{} Use {}.", kind, quote(word), did_you_mean(word, known),
                       listed({known.begin(), known.end()}, "or"));
}

}  // namespace fourinarow
