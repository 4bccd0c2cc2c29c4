#include "records/csv_header.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "records/case_line.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view delimiters = "\t;,";

struct Cell {
    std::string_view text;  ///< Inside any quotes, where a quote is still doubled.
    bool quoted = false;
    bool closed = true;
    const char* end = nullptr;  ///< Where its delimiter stands, or the row ends.
};

/// The quote that closes the one at the start of `text`.
std::size_t closing_quote(std::string_view text) {
    std::size_t quote = text.find('"', 1);
    while (quote != std::string_view::npos && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

/// Removes one cell from `row`, up to its delimiter.
Cell take_cell(std::string_view& row, char delimiter) {
    const std::string_view padding = delimiter == '\t' ? " " : " \t";
    row.remove_prefix(std::min(row.find_first_not_of(padding), row.size()));
    const std::size_t closing = row.starts_with('"') ? closing_quote(row) : 0;
    const std::string_view written = row.substr(0, row.find(delimiter, closing));
    row.remove_prefix(written.size());
    const std::string_view text = trim(written);
    if (closing == std::string_view::npos) {
        return {text, true, false, row.data()};
    }
    if (closing > 0 && closing + 1 == text.size()) {
        return {trim(text.substr(1, closing - 1)), true, true, row.data()};
    }
    return {text, false, true, row.data()};
}

std::vector<Cell> split_cells(std::string_view row, char delimiter) {
    if (delimiter == ' ') {
        row = trim(without_comment(row));
    }
    std::vector<Cell> cells = {take_cell(row, delimiter)};
    while (!row.empty()) {
        row.remove_prefix(1);
        cells.push_back(take_cell(row, delimiter));
    }
    return cells;
}

std::string value_of(const Cell& cell) {
    std::string value = tidy(cell.text);
    for (std::size_t at = value.find("\"\""); cell.quoted && at != std::string::npos;
         at = value.find("\"\"", at + 1)) {
        value.erase(at, 1);
    }
    return value;
}

std::vector<std::string> names_in(std::string_view header, char delimiter) {
    std::vector<std::string> names;
    for (const Cell& cell : split_cells(header, delimiter)) {
        names.emplace_back(trim(keyword(cell.text), "\"' "));
    }
    return names;
}

}  // namespace

std::optional<CsvHeader> CsvHeader::headed_by(const Line& line) {
    if (is_too_long(line) || !contains(keyword(line.text), "moves")) {
        return std::nullopt;
    }
    for (const char delimiter : {',', ';', '\t', ' '}) {
        CsvHeader table(names_in(line.text, delimiter));
        const std::vector<std::string>& names = table.names_;
        // Any sentence splits at spaces, so there every word must be a field that we know.
        if (std::find(names.begin(), names.end(), "moves") == names.end() ||
            (delimiter == ' ' && !std::all_of(names.begin(), names.end(), is_known_field))) {
            continue;
        }
        table.delimiter_ = names.size() > 1 ? std::optional(delimiter) : std::nullopt;
        table.header_end_ =
            line.offset + (delimiter == ' ' ? without_comment(line.text) : line.text).size();
        return table;
    }
    return std::nullopt;
}

char CsvHeader::delimiter_in(std::string_view row) const {
    if (delimiter_) {
        return *delimiter_;
    }
    std::optional<char> present;
    for (const char delimiter : {'\t', ';', ',', ' '}) {
        const std::size_t cells = split_cells(row, delimiter).size();
        if (cells > 1 && cells == names_.size()) {
            return delimiter;
        }
        if (cells > 1 && !present && (contains(delimiters, delimiter) || names_.size() > 1)) {
            present = delimiter;
        }
    }
    return present.value_or(',');
}

bool CsvHeader::is_unfinished(std::string_view row) const {
    return contains(row, '"') && !split_cells(row, delimiter_in(row)).back().closed;
}

bool CsvHeader::is_well_quoted(std::string_view row) const {
    const std::vector<Cell> cells = split_cells(row, delimiter_in(row));
    return std::all_of(cells.begin(), cells.end(), [](const Cell& cell) {
        return cell.quoted ? cell.closed : !cell.text.starts_with('"');
    });
}

bool CsvHeader::holds_data(std::string_view row) const {
    const std::vector<Cell> cells = split_cells(row, delimiter_in(row));
    return std::any_of(cells.begin(), cells.end(), [](const Cell& cell) {
        return !cell.text.empty() && is_digit(cell.text.front());
    });
}

void CsvHeader::read_row(const Line& row, Record& record) const {
    const char delimiter = delimiter_in(row.text);
    const std::vector<Cell> cells = split_cells(row.text, delimiter);
    const auto offset_of = [&](const char* place) {
        return row.offset + static_cast<std::uint64_t>(place - row.text.data());
    };
    const std::size_t named_cells = std::min(cells.size(), names_.size());
    record.layout = Layout::Table;
    record.end = offset_of(cells[named_cells - 1].end);
    record.table = {delimiter, named_cells, header_end_};
    std::size_t named = 0;
    std::size_t filled = 0;
    for (std::size_t i = 0; i < std::max(names_.size(), cells.size()); ++i) {
        Field field{i < names_.size() ? names_[i] : "", "", {record.end, 0}};
        if (i < cells.size()) {
            field.value = value_of(cells[i]);
            field.span = {offset_of(cells[i].text.data()), cells[i].text.size()};
            field.storage = cells[i].quoted ? Storage::Text : Storage::Cell;
        }
        named = field.name.empty() ? named : i + 1;
        filled = field.value.empty() ? filled : i + 1;
        if (i < names_.size()) {
            record.fields.push_back(std::move(field));
        }
    }
    take_moves_field(record);
    if (!cells.back().closed) {
        record.error = Error{ErrorKind::BadRecord, "a quote is never closed; add the missing \""};
    } else if (filled > named) {
        record.error = Error{ErrorKind::BadRecord,
                             fmt::format("the row has {} fields, more than the {} named; put "
                                         "quotes round a value that holds the separator",
                                         filled, named)};
    }
}

}  // namespace fourinarow
