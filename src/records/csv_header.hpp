// CSV, TSV, and fields apart by spaces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

class CsvHeader {
public:
    /// A table with no header, whose rows may each use any delimiter.
    explicit CsvHeader(std::vector<std::string> names) : names_(std::move(names)) {}

    /// The table that `line` is the header of, if it has a `moves` field.
    static std::optional<CsvHeader> headed_by(const Line& line);

    /// Whether `row` ends inside quotes, so that its last cell goes on in the next line.
    [[nodiscard]] bool is_unfinished(std::string_view row) const;

    /// Whether every cell of `row` that opens with a quote ends with its closing one.
    [[nodiscard]] bool is_well_quoted(std::string_view row) const;

    /// Whether `row` has a cell that starts with a digit, as no header repeated in a table has.
    [[nodiscard]] bool holds_data(std::string_view row) const;

    void read_row(const Line& row, Record& record) const;

private:
    [[nodiscard]] char delimiter_in(std::string_view row) const;

    std::vector<std::string> names_;
    std::optional<char> delimiter_;
    std::optional<std::uint64_t> header_end_;
};

}  // namespace fourinarow
