#include "support/plain_tactics.hpp"

namespace fourinarow::reference {

ColumnList open_columns_of(const Grid& grid) {
    return columns_where({0, 1, 2, 3, 4, 5, 6},
                         [&](std::size_t column) { return grid[column][5] == 0; });
}

bool would_make_four(const Grid& grid, std::size_t column, std::size_t row, int side) {
    const auto run_length = [&](int right, int up) {
        int length = 0;
        int x = static_cast<int>(column) + right;
        int y = static_cast<int>(row) + up;
        while (x >= 0 && x < 7 && y >= 0 && y < 6 &&
               grid[static_cast<std::size_t>(x)][static_cast<std::size_t>(y)] == side) {
            ++length;
            x += right;
            y += up;
        }
        return length;
    };
    const auto makes_line = [&](int right, int up) {
        return run_length(right, up) + run_length(-right, -up) >= 3;
    };
    return row < 6 &&
           (makes_line(1, 0) || makes_line(0, 1) || makes_line(1, 1) || makes_line(1, -1));
}

ColumnList fours_for(int side, const Grid& grid) {
    return columns_where(open_columns_of(grid), [&](std::size_t column) {
        return would_make_four(grid, column, height(grid, column), side);
    });
}

bool is_under_four_for(int side, const Grid& grid, std::size_t column) {
    return would_make_four(grid, column, height(grid, column) + 1, side);
}

ColumnList safe_columns_for(int side, const Grid& grid) {
    return columns_where(open_columns_of(grid), [&](std::size_t column) {
        return !is_under_four_for(-side, grid, column);
    });
}

}  // namespace fourinarow::reference
