// A line outside any table: a position, then perhaps `key=value` fields and a comment.
#pragma once

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

/// `line` is a view into `lines`. With `allows_blanks`, an expectation may have no value.
void read_case_line(std::string_view line, const LineReader& lines, bool allows_blanks,
                    Record& record);

/// Whether `line` has an expectation, or is a position with at most fields and a comment after it.
bool is_case(std::string_view line, Numbering numbering);

/// Whether `text` was meant as a case, even if it is mistyped, as `44 move 1` and `4x53,1` are.
bool resembles_case(std::string_view text, Numbering numbering);

/// What stands before any delimiter or field, without its quotes.
std::string_view first_cell(std::string_view text);

}  // namespace fourinarow
