// A line that is a position, then perhaps `key=value` fields and a comment.
#pragma once

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

void read_case_line(const Line& line, Record& record);

/// `text` up to a `#` that follows a blank.
std::string_view without_comment(std::string_view text);

}  // namespace fourinarow
