// A table's fields, by which its rows are read: CSV, TSV, and fields apart by spaces.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "records/line_reader.hpp"
#include "records/record.hpp"

namespace fourinarow {

class CsvHeader {
public:
    /// Without a `delimiter`, each row may use any.
    CsvHeader(std::vector<std::string> names, std::optional<char> delimiter, Numbering numbering);

    /// The header that `text` is, if one of its cells is `moves`. It starts at `offset`.
    static std::optional<CsvHeader> read(std::string_view text, std::uint64_t offset,
                                         Numbering numbering);

    /// Whether the one line `text` has these fields and a position, perhaps a lost one, among them.
    [[nodiscard]] bool fits(std::string_view text) const { return position_in(text) != nullptr; }
    /// Whether `text` has a position, or a cell that starts with a digit, as no header has.
    [[nodiscard]] bool holds_data(std::string_view text) const;

    /// Whether `text`, which starts with `#`, is a row and no comment, be it short or mistyped.
    [[nodiscard]] bool claims_marked(std::string_view text) const;

    /// Reads and passes the row that starts with `first`, the next of `lines`.
    void read_row(const Line& first, LineReader& lines, Record& record) const;

private:
    [[nodiscard]] char delimiter_in(std::string_view row) const;
    [[nodiscard]] const char* position_in(std::string_view text) const;
    /// False if it ends inside quotes.
    bool read_cells(std::string_view row, const LineReader& lines, Record& record) const;
    void read_long_row(const Line& first, LineReader& lines, Record& record) const;

    std::vector<std::string> names_;
    std::size_t named_;  ///< Not counting empty names at the end.
    std::size_t moves_index_;
    Numbering numbering_;
    std::optional<char> delimiter_;
    std::optional<std::uint64_t> end_;
};

/// The names in a list such as `moves,score`. An empty one, as in `,moves`, skips a field.
std::vector<std::string> field_names(std::string_view list);
}  // namespace fourinarow
