// The rules as they are worded, on a plain array: slow, obvious, and sharing nothing with the
// engine. Columns are 1 to 7.
#pragma once

#include <algorithm>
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

inline constexpr std::array<std::size_t, 7> centre_first = {3, 2, 4, 1, 5, 0, 6};

inline std::size_t height(const Grid& grid, std::size_t column) {
    return 6 - static_cast<std::size_t>(std::count(grid[column].begin(), grid[column].end(), 0));
}

inline Grid dropped(Grid grid, std::size_t column, int side) {
    grid[column][height(grid, column)] = side;
    return grid;
}

inline int sum(const Grid& grid, const Group& group) {
    int total = 0;
    for (const Cell cell : group) {
        total += grid[cell.column][cell.row];
    }
    return total;
}

Grid grid_after(std::string_view moves);
std::vector<Group> all_groups();
bool has_line(const Grid& grid, int side);

struct Verdict {
    std::set<int> columns;  ///< Those that he may play.
    std::string rule;
};

inline Verdict only(std::size_t column, std::string rule) {
    return {{static_cast<int>(column) + 1}, std::move(rule)};
}

Verdict excel(const Grid& grid, bool spoils_pairs);
Verdict random(const Grid& grid);

}  // namespace fourinarow::reference
