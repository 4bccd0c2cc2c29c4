// Tables: CSV, TSV, and columns with spaces between them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

/// Which square of a board a column called `name` holds, from 1 for `pos_01` to 42 for `pos_42`.
std::optional<int> square_named(std::string_view name);

/// The column called `moves`, or else that of the first square, if all 42 have a column.
std::optional<std::size_t> position_column(const std::vector<std::string>& names);

/// The names of a table's columns, from its header line or from `--fields`.
class TableHeader {
public:
    /// `names` must have a `position_column`. Without a `delimiter`, each row may use its own.
    TableHeader(std::vector<std::string> names, std::optional<char> delimiter);

    /// Reads `line` as a header, if its cells have a `position_column`. `offset` is where the line
    /// starts in the decoded input.
    static std::optional<TableHeader> read(std::string_view line, std::uint64_t offset);

    /// In lower case. A column may have an empty name.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// The number of columns up to the last one that has a name.
    [[nodiscard]] std::size_t width() const { return width_; }
    /// The `position_column`.
    [[nodiscard]] std::size_t moves_column() const { return moves_column_; }
    /// The column of each square, top row first. It is empty if the table has `moves`.
    [[nodiscard]] const std::vector<std::size_t>& square_columns() const { return square_columns_; }
    [[nodiscard]] bool has_expectations() const { return has_expectations_; }
    /// Where a further name could be written, or nothing if the names came from `--fields`.
    [[nodiscard]] std::optional<std::uint64_t> end() const { return end_; }

    [[nodiscard]] char delimiter_in(std::string_view row) const {
        return delimiter_ ? *delimiter_ : likeliest_delimiter(row);
    }

private:
    [[nodiscard]] char likeliest_delimiter(std::string_view row) const;

    std::vector<std::string> names_;
    std::size_t width_;
    std::size_t moves_column_;
    std::vector<std::size_t> square_columns_;
    bool has_expectations_;
    std::optional<char> delimiter_;
    std::optional<std::uint64_t> end_;
};

/// The names in a list such as `moves,score`. An empty name, as in `,moves`, skips a column.
std::vector<std::string> field_names(std::string_view list);

class RowReader {
public:
    RowReader(LineReader& lines, Numbering numbering) : lines_(lines), numbering_(numbering) {}

    /// Reads a row into `record` and moves the lines past it. The row starts with `first`, which
    /// must be the next unread line.
    void read(const TableHeader& header, const Line& first, Record& record);

private:
    std::string_view read_long_row(const TableHeader& header, const Line& first, Record& record);

    LineReader& lines_;
    Numbering numbering_;
    /// What was wrong with the last open quote, and the number of the line to which it led. A quote
    /// that opens above that line would lead there too, so it is not followed again.
    std::string_view quote_fault_;
    std::uint64_t quote_fault_line_ = 0;
};

}  // namespace fourinarow
