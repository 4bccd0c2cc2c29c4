// The rules as they are worded, on a plain array: slow, obvious, and sharing nothing with the
// engine. Columns are 1 to 7.
#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace fourinarow::reference {

struct Cell {
    std::size_t column;  ///< From 0.
    std::size_t row;     ///< From 0, the bottom.
};
using Group = std::array<Cell, 4>;

/// The side to move has -1, as Excel counts his own discs, and the other +1.
using Grid = std::array<std::array<int, 6>, 7>;
inline constexpr int his = -1;
inline constexpr int yours = +1;

Grid grid_after(std::string_view moves);
std::vector<Group> all_groups();
bool has_line(const Grid& grid, int side);

struct Verdict {
    std::set<int> columns;  ///< Those that he may play.
    std::string rule;
};

Verdict alden(const Grid& grid, bool wary);
Verdict excel(const Grid& grid, bool spoils_pairs);
Verdict random(const Grid& grid);

}  // namespace fourinarow::reference
