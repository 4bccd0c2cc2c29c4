#include "support/reference.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace fourinarow::reference {
namespace {

std::vector<std::size_t> open_columns(const Grid& grid) {
    std::vector<std::size_t> open;
    std::copy_if(centre_first.begin(), centre_first.end(), std::back_inserter(open),
                 [&](std::size_t column) { return height(grid, column) < 6; });
    return open;
}

/// As a sheet is read: by the topmost, then leftmost, square.
std::vector<Group> groups_running(const std::vector<std::pair<int, int>>& rights_and_downs) {
    std::vector<Group> groups;
    for (int row = 5; row >= 0; --row) {
        for (int column = 0; column < 7; ++column) {
            for (const auto& [right, down] : rights_and_downs) {
                Group group{};
                for (int i = 0; i < 4; ++i) {
                    group[static_cast<std::size_t>(i)] = {
                        static_cast<std::size_t>(column + i * right),
                        static_cast<std::size_t>(row - i * down)};
                }
                if (group[3].column < 7 && group[3].row < 6) {
                    groups.push_back(group);
                }
            }
        }
    }
    return groups;
}

std::vector<Group> scan(bool upright_first) {
    std::vector<Group> groups = groups_running({upright_first ? std::pair(0, 1) : std::pair(1, 0)});
    for (const auto& more : {groups_running({upright_first ? std::pair(1, 0) : std::pair(0, 1)}),
                             groups_running({{1, 1}, {-1, 1}})}) {
        groups.insert(groups.end(), more.begin(), more.end());
    }
    return groups;
}

std::vector<Cell> gaps(const Grid& grid, const Group& group) {
    std::vector<Cell> found;
    std::copy_if(group.begin(), group.end(), std::back_inserter(found),
                 [&](Cell cell) { return grid[cell.column][cell.row] == 0; });
    return found;
}

std::optional<std::size_t> pair_to_spoil(const Grid& grid, const std::set<std::size_t>& forbidden) {
    for (const Group& group : scan(false)) {
        const std::vector<Cell> empty = gaps(grid, group);
        for (const std::size_t column : centre_first) {
            const bool can_play = std::any_of(empty.begin(), empty.end(), [&](Cell gap) {
                return gap.column == column && gap.row == height(grid, column);
            });
            if (sum(grid, group) == 2 && empty.size() == 2 && can_play &&
                !forbidden.contains(column)) {
                return column;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

Grid grid_after(std::string_view moves) {
    Grid grid{};
    for (std::size_t i = 0; i < moves.size(); ++i) {
        grid = dropped(grid, static_cast<std::size_t>(moves[i] - '1'),
                       (moves.size() - i) % 2 == 1 ? yours : his);
    }
    return grid;
}

std::vector<Group> all_groups() {
    return scan(true);
}

bool has_line(const Grid& grid, int side) {
    static const std::vector<Group> groups = all_groups();
    return std::any_of(groups.begin(), groups.end(),
                       [&](const Group& group) { return sum(grid, group) == 4 * side; });
}

Verdict excel(const Grid& grid, bool spoils_pairs) {
    std::set<std::size_t> forbidden;  // Columns whose lowest empty square is.
    for (const int side : {his, yours}) {
        for (const Group& group : scan(side == his)) {
            if (sum(grid, group) != 3 * side) {
                continue;
            }
            const Cell gap = gaps(grid, group).front();
            if (gap.row == height(grid, gap.column)) {
                return only(gap.column, side == his ? "win" : "block");
            }
            if (side == yours && gap.row == height(grid, gap.column) + 1) {
                forbidden.insert(gap.column);
            }
        }
    }
    if (const auto column = spoils_pairs ? pair_to_spoil(grid, forbidden) : std::nullopt) {
        return only(*column, "pair");
    }
    Verdict allowed = random(grid);
    std::erase_if(allowed.columns,
                  [&](int c) { return forbidden.contains(static_cast<std::size_t>(c - 1)); });
    return allowed.columns.empty() ? random(grid) : allowed;
}

Verdict random(const Grid& grid) {
    Verdict verdict{{}, "random"};
    for (const std::size_t column : open_columns(grid)) {
        verdict.columns.insert(static_cast<int>(column) + 1);
    }
    return verdict;
}

}  // namespace fourinarow::reference
