// One row of a table becomes a record. A quoted cell may run over several lines.
#include <algorithm>

#include <fmt/format.h>

#include "records/cells.hpp"
#include "records/line_role.hpp"
#include "records/table.hpp"

namespace fourinarow {
namespace {

/// The text of `cell` with each doubled quote made single. `record` owns any copy.
std::string_view unescaped(const TableCell& cell, Record& record) {
    if (!cell.is_quoted || !contains(cell.text, '"')) {
        return cell.text;
    }
    std::string& value = record.copies.emplace_front();
    for (std::size_t at = 0; at < cell.text.size(); at += cell.text[at] == '"' ? 2U : 1U) {
        value += cell.text[at];
    }
    return value;
}

/// Takes `Total`, `Subtotals:` and `Grand Total`, and leaves a name such as `Total rout`.
bool is_label_of_totals(std::string_view cell) {
    if (cell.size() < 5 || !is_among(cell.back(), "lLsS:")) {
        return false;
    }
    const std::string label = keyword(cell);
    const std::string_view last_word = std::string_view(label).substr(label.find_last_of(" -") + 1);
    return is_listed(trim(last_word, ":"), "total totals subtotal subtotals");
}

/// A spreadsheet adds up the `moves` column like any other, and the sum may be a legal game.
bool is_row_of_totals(const TableHeader& header, const Record& row) {
    for (std::size_t column = 0; column < header.moves_column(); ++column) {
        if (const std::string_view label = row.fields[column].value; !label.empty()) {
            return is_label_of_totals(label) && is_digits(row.moves);
        }
    }
    return false;
}

/// Makes one Kaggle board of the 42 cells that hold the squares of `record`.
void take_squares(const TableHeader& header, Record& record) {
    std::string& board = record.copies.emplace_front();
    std::string_view aldens_disc;
    for (const std::size_t column : header.square_columns()) {
        const Field& field = record.fields[column];
        const std::string_view square = without_zero_fraction(field.value, ".,");
        if (aldens_disc.empty() && (square == "-1" || square == "2")) {
            aldens_disc = square;
        }
        if (square == "0" || square == "-0" || square == "1") {
            board += square.back();
        } else if (!square.empty() && square == aldens_disc) {
            board += '2';
        } else {
            record.error =
                Error{ErrorKind::BadGrid,
                      fmt::format("{} is {}; use 0, 1 or {}", field.name, quote(field.value),
                                  aldens_disc.empty() ? "-1" : aldens_disc)};
            break;
        }
    }
    record.moves = board;
    record.storage = Storage::Squares;
}

/// Makes `record` of `row`, which is a view into `lines`. Returns false if a quote is left open.
bool read_cells(const TableHeader& header, std::string_view row, const LineReader& lines,
                Record& record) {
    const std::vector<std::string>& names = header.names();
    const char delimiter = header.delimiter_in(row);
    // No spreadsheet saves with spaces between the cells, so such cells were never rounded.
    const Storage unquoted = delimiter == ' ' ? Storage::QuotedCell : Storage::Cell;
    std::size_t cells = 0;
    std::size_t filled_width = 0;
    bool has_open_quote = false;
    record.fields.clear();
    for_each_cell(row, delimiter, [&](const TableCell& cell) {
        const std::string_view untidied = unescaped(cell, record);
        const std::string_view value =
            lines.holds_plain_text() ? untidied : tidy_for(record, untidied);
        if (cells < names.size()) {
            add_field(record, {.name = names[cells],
                               .value = value,
                               .span = {lines.offset_of(cell.text.data()), cell.text.size()},
                               .storage = cell.is_quoted ? Storage::QuotedCell : unquoted,
                               .untidied = untidied});
            record.end = lines.offset_of(cell.end);
        }
        ++cells;
        filled_width = value.empty() ? filled_width : cells;
        has_open_quote = has_open_quote || cell.has_open_quote;
    });
    record.input = row;
    record.layout = Layout::Table;
    record.table = {
        .delimiter = delimiter, .cells_in_row = record.fields.size(), .header_end = header.end()};
    while (record.fields.size() < names.size()) {
        record.fields.push_back(
            {.name = names[record.fields.size()], .value = "", .span = {record.end, 0}});
    }
    record.error.reset();
    if (!header.square_columns().empty()) {
        take_squares(header, record);
    } else {
        take_position_field(record);
    }
    if (filled_width > header.width()) {
        record.error = Error{ErrorKind::BadRecord,
                             fmt::format("the row has {} fields, more than the {} named; put "
                                         "quotes round a value that holds the separator",
                                         filled_width, header.width())};
    } else if (is_row_of_totals(header, record)) {
        record.error =
            Error{ErrorKind::Ambiguous,
                  "this looks like a row of totals, and a sum of moves is not a game; remove it"};
    }
    return !has_open_quote;
}

/// Whether a cell of `row` runs over a line break and takes in what could be a row of its own, as
/// happens between two ditto marks.
bool hides_a_row(const TableHeader& header, Numbering numbering, std::string_view row) {
    std::size_t next_column = 0;
    const char* start = row.data();
    const char delimiter = header.delimiter_in(row);
    bool hides = false;
    for_each_cell(row, delimiter, [&](const TableCell& cell) {
        const std::string_view written(start, cell.end);
        const std::size_t first_break = written.find_first_of("\r\n");
        start = cell.end;
        ++next_column;
        if (hides || first_break == std::string_view::npos) {
            return;
        }
        // The line in which the quote opens may itself go on as a row.
        const std::string_view first_line = written.substr(0, first_break);
        const std::size_t next_cell = first_line.find(delimiter, first_line.find('"'));
        hides = next_cell != std::string_view::npos &&
                could_be_row(first_line.substr(next_cell + 1), header, numbering, next_column);
        const std::string_view later_lines = written.substr(first_break);
        for (const std::string_view line :
             split(later_lines.substr(0, later_lines.rfind('"')), "\r\n")) {
            hides = hides || could_be_row(line, header, numbering);
        }
    });
    return hides;
}

/// As in `"one"two`, where the second quote was probably not meant to close the first.
bool has_text_after_its_quotes(const Field& field) {
    return field.storage != Storage::QuotedCell && field.value.starts_with('"');
}

/// The text from the start of `first` to the end of `last`, both of which are unread.
std::string_view text_between(const Line& first, const Line& last, const LineReader& lines) {
    return lines.unread().substr(first.start, last.start + last.text.size() - first.start);
}

/// Whether `line`, which closes the quote of the line before it, leaves another one open.
bool opens_another_quote(std::string_view line, char delimiter) {
    const std::size_t next_cell = line.find(delimiter, closing_quote(line, 0));
    bool is_open = false;
    if (next_cell != std::string_view::npos) {
        for_each_cell(line.substr(next_cell + 1), delimiter,
                      [&](const TableCell& cell) { is_open = is_open || cell.has_open_quote; });
    }
    return is_open;
}

}  // namespace

/// Reads a row whose first line leaves a quote open. Returns what is wrong with the quote, or ""
/// once it has moved the lines past the row.
std::string_view RowReader::read_long_row(const TableHeader& header, const Line& first,
                                          Record& record) {
    constexpr std::string_view never_closed = "a quote is never closed";
    constexpr std::string_view hides_row =
        "a quote opens here, and would hide another row in its cell";
    const char delimiter = header.delimiter_in(first.text);
    quote_fault_line_ = lines_.number();
    Line last = first;
    for (std::size_t closings = 0;;) {
        const std::optional<Line> next =
            last.end <= text_limit ? lines_.peek(last.end) : std::nullopt;
        if (!next || next->end > text_limit) {
            return never_closed;
        }
        last = *next;
        ++quote_fault_line_;
        if (closing_quote(last.text, 0) == std::string_view::npos) {
            // Stopping here spares a pipe from waiting for a quote that may never come.
            if (could_be_row(last.text, header, numbering_)) {
                return hides_row;
            }
        } else if (!opens_another_quote(last.text, delimiter)) {
            break;
        } else if (++closings == header.names().size()) {
            return never_closed;
        }
    }
    if (!read_cells(header, text_between(first, last, lines_), lines_, record)) {
        return never_closed;
    }
    if (hides_a_row(header, numbering_, record.input)) {
        return hides_row;
    }
    if (std::ranges::any_of(record.fields, has_text_after_its_quotes)) {
        return never_closed;
    }
    lines_.skip(last.end);
    return "";
}

void RowReader::read(const TableHeader& header, const Line& first, Record& record) {
    if (!read_cells(header, first.text, lines_, record)) {
        if (lines_.number() >= quote_fault_line_) {
            quote_fault_ = read_long_row(header, first, record);
        }
        if (quote_fault_.empty()) {
            return;
        }
        // The error costs only this line. The lines after it are read as rows of their own.
        read_cells(header, text_between(first, first, lines_), lines_, record);
        record.error =
            Error{ErrorKind::BadRecord,
                  fmt::format(R"({}; close it on this line, or write """" for a ditto mark)",
                              quote_fault_)};
    }
    lines_.pass(first);
}

}  // namespace fourinarow
