// Decides what a line is for. There is one rule: a line is passed over only if it is certainly not
// a row or a case. A doubtful line is a record, so it gets an answer or an error.
//
// A line that starts with `#` is a comment, except in these cases:
//
//     #N/A                 a spreadsheet's error, which stands where a position was lost
//     #bug,ddxc,d          under `name,moves,move`, because it `could_be_row`
//     #1,oops              inside a table, where an id or a cell that starts with a digit is a
//     row's
//     "# of discs",4453,6  the `#` is inside quotes, and the line could be a row
//
// `# 1,4453,6` is always a comment. So is `#4453,6` under `moves,move`: the row was commented out.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "records/table.hpp"

namespace fourinarow {

/// What is known about the lines round the one that is being judged.
struct Surroundings {
    Numbering numbering = Numbering::FromOne;
    const TableHeader* table = nullptr;         ///< The table that has begun, if any.
    const TableHeader* header_below = nullptr;  ///< A header further down, if one has been seen.
};

struct LineRole {
    enum class Kind : std::uint8_t {
        PassedOver,  ///< A blank line, a comment or a title.
        Header,
        Json,  ///< It opens a JSON value, which may go on over further lines.
        Pgn,   ///< It is the first tag of a game in PGN.
        Record,
    };

    Kind kind = Kind::Record;
    std::optional<TableHeader> header{};  ///< Set if the line is a header.
    /// Set if the line is a doubtful record, or a header that seems to hold a record too.
    std::string_view advice{};
};

/// `line` must be one of the unread lines of `lines`.
LineRole role_of(const Line& line, const LineReader& lines, const Surroundings& around);

/// Whether `line` has what only a row under `header` would have: a position in the `moves` column,
/// even a mistyped one, or a value such as `3` or `yes` in the column of an expectation. A
/// position and such a value also count together, wherever they stand and whatever parts them. If
/// `first_column` is not 0, `line` is only the rest of a row, from that column on.
///
/// Under `name,moves,move` it takes `#bug,ddxc` and `#bug,oops,3`, and leaves `#todo,later`.
bool could_be_row(std::string_view line, const TableHeader& header, Numbering numbering,
                  std::size_t first_column = 0);

}  // namespace fourinarow
