// What other programs leave in a cell in place of a value that they lost.
#pragma once

#include <string_view>

namespace fourinarow {

/// Whether `cell` is surely a failed formula, such as `#REF!`, and so no comment.
bool is_spreadsheet_error(std::string_view cell);

/// Whether `cell` has the shape of one in some language, which a comment such as `#WHY?` has too.
bool may_be_spreadsheet_error(std::string_view cell);

/// Whether `cell`, standing where a position should, tells of a lost one: `#N/A`, `NaN`, `null`.
bool is_lost_value(std::string_view cell);

}  // namespace fourinarow
