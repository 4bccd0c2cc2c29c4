// What a person can see on a plain grid. It shares nothing with the engine's bit tricks. Columns
// and rows count from 0 here.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "support/reference.hpp"

namespace fourinarow::reference {

using ColumnList = std::vector<std::size_t>;

template <typename Test>
ColumnList columns_where(const ColumnList& columns, Test test) {
    ColumnList kept;
    std::ranges::copy_if(columns, std::back_inserter(kept), test);
    return kept;
}

ColumnList open_columns_of(const Grid& grid);

/// Whether a disc of `side` on that square would be its fourth in a line. `row` may be off the top.
bool would_make_four(const Grid& grid, std::size_t column, std::size_t row, int side);

/// The columns in which `side` could make four now.
ColumnList fours_for(int side, const Grid& grid);

/// Whether `side` could make four on top of a drop in `column`.
bool is_under_four_for(int side, const Grid& grid, std::size_t column);

/// The columns in which `side` can drop without the other side making four on top.
ColumnList safe_columns_for(int side, const Grid& grid);

}  // namespace fourinarow::reference
