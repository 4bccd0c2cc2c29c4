// The first stage of reading moves: text becomes groups, such as `44` and `53` from `[44, 53]`.
#pragma once

#include <string_view>
#include <vector>

namespace fourinarow {

struct MoveGroup {
    std::string_view text;
    std::string_view separator;  ///< All that stands between it and the group before.
};

/// `text` without the quotes and brackets around the whole of it.
std::string_view unwrap(std::string_view text);

std::vector<MoveGroup> split_groups(std::string_view text);

/// Whether a minus sign, and not a dash between moves, stands before `group`.
bool is_negative(const MoveGroup& group);

/// Whether the separators alone suggest a further field: `4 -1`, `4 4 5,2`, `4,,2`.
bool separators_suggest_field(const std::vector<MoveGroup>& groups);

}  // namespace fourinarow
