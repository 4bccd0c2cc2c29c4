#include "records/csv_header.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "records/lost_value.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

struct Cell {
    std::string_view text;  ///< Inside any quotes, where a quote is still doubled.
    bool is_quoted = false;
    bool is_closed = true;
    const char* end = nullptr;  ///< Where its delimiter stands, or the row ends.
};

/// The first quote from `from` on that is not one of a pair.
std::size_t closing_quote(std::string_view text, std::size_t from) {
    std::size_t quote = text.find('"', from);
    while (quote != std::string_view::npos && text.substr(quote).starts_with("\"\"")) {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

/// Calls `take` for each cell. One whose quote is not closed ends at the next delimiter.
template <typename Take>
void for_each_cell(std::string_view row, char delimiter, Take take) {
    row = delimiter == ' ' ? trim(without_comment(row)) : row;
    for (bool is_last = false; !is_last; row.remove_prefix(is_last ? 0 : 1)) {
        while (row.starts_with(' ') || (row.starts_with('\t') && delimiter != '\t')) {
            row.remove_prefix(1);
        }
        const std::size_t closing = row.starts_with('"') ? closing_quote(row, 1) : 0;
        const bool is_closed = closing != std::string_view::npos;
        const std::string_view written =
            row.substr(0, row.find(delimiter, is_closed ? closing : 0));
        const std::string_view text = trim(written);
        const bool is_quoted = is_closed && closing > 0 && closing + 1 == text.size();
        row.remove_prefix(written.size());
        is_last = row.empty();
        take(Cell{is_quoted ? trim(text.substr(1, closing - 1)) : text, is_quoted, is_closed,
                  row.data()});
    }
}

std::vector<std::string_view> cells_in(std::string_view row, char delimiter) {
    std::vector<std::string_view> cells;
    for_each_cell(row, delimiter, [&](const Cell& cell) { cells.push_back(cell.text); });
    return cells;
}

std::string_view value_of(const Cell& cell, Record& record) {
    if (!cell.is_quoted || !contains(cell.text, '"')) {
        return cell.text;
    }
    std::string& value = record.copies.emplace_front();
    for (std::size_t at = 0; at < cell.text.size(); at += cell.text[at] == '"' ? 2U : 1U) {
        value += cell.text[at];
    }
    return value;
}

bool is_label_of_sums(std::string_view cell) {
    return cell.size() > 4 && is_letter(cell.front()) && trim(keyword(cell), "s:") == "total";
}
}  // namespace

CsvHeader::CsvHeader(std::vector<std::string> names, std::optional<char> delimiter,
                     Numbering numbering)
    : names_(std::move(names)),
      named_(static_cast<std::size_t>(
          names_.rend() -
          std::find_if_not(names_.rbegin(), names_.rend(), std::mem_fn(&std::string::empty)))),
      moves_index_(static_cast<std::size_t>(ranges::find(names_, "moves") - names_.begin())),
      numbering_(numbering),
      delimiter_(delimiter) {}

std::optional<CsvHeader> CsvHeader::read(std::string_view text, std::uint64_t offset,
                                         Numbering numbering) {
    for (const char delimiter : {',', ';', '\t', ' '}) {
        std::vector<std::string> names;
        bool is_closed = true;
        for_each_cell(text, delimiter, [&](const Cell& cell) {
            names.emplace_back(trim(keyword(cell.text), "\"' "));
            is_closed = is_closed && cell.is_closed;
        });
        // Any sentence splits at spaces, so there every word must be a field that we know.
        if (is_closed && ranges::count(names, "moves") > 0 &&
            (delimiter != ' ' || ranges::all_of(names, is_known_field))) {
            const std::optional<char> shown =
                names.size() > 1 ? std::optional(delimiter) : std::nullopt;
            CsvHeader header(std::move(names), shown, numbering);
            header.end_ = offset + (delimiter == ' ' ? without_comment(text) : text).size();
            return header;
        }
    }
    return std::nullopt;
}

char CsvHeader::delimiter_in(std::string_view row) const {
    if (delimiter_) {
        return *delimiter_;
    }
    std::optional<char> present;
    for (const char delimiter : {'\t', ';', ',', ' '}) {
        std::size_t cells = 0;
        if (contains(row, delimiter)) {
            for_each_cell(row, delimiter, [&](const Cell& /*cell*/) { ++cells; });
        }
        if (cells > 1 && cells == names_.size()) {
            return delimiter;
        }
        if (cells > 1 && !present && (delimiter != ' ' || names_.size() > 1)) {
            present = delimiter;
        }
    }
    return present.value_or(',');
}

const char* CsvHeader::position_in(std::string_view text) const {
    const std::vector<std::string_view> cells = cells_in(text, delimiter_in(text));
    if (cells.size() < named_) {
        return nullptr;
    }
    const std::string_view cell = cells[moves_index_];
    return resembles_position(cell, numbering_) || (named_ > 1 && may_be_spreadsheet_error(cell))
               ? cell.data()
               : nullptr;
}

bool CsvHeader::holds_data(std::string_view text) const {
    return fits(text) ||
           ranges::any_of(cells_in(text, delimiter_in(text)), [](std::string_view cell) {
               return !cell.empty() && is_digit(cell.front());
           });
}

bool CsvHeader::claims_marked(std::string_view text) const {
    const char delimiter = delimiter_in(text);
    const std::vector<std::string_view> cells = cells_in(text, delimiter);
    // Before the moves, a # only comments a row out. And any sentence splits at spaces.
    if (moves_index_ == 0 || delimiter == ' ' || cells.size() == 1) {
        return fits(text);
    }
    return is_digits(trim(cells.front(), "#")) || holds_data(text) ||
           (cells.size() > moves_index_ && resembles_position(cells[moves_index_], numbering_));
}

bool CsvHeader::read_cells(std::string_view row, const LineReader& lines, Record& record) const {
    const char delimiter = delimiter_in(row);
    // No spreadsheet saves with spaces.
    const Storage bare = delimiter == ' ' ? Storage::QuotedCell : Storage::Cell;
    std::size_t count = 0;
    std::size_t filled = 0;
    bool is_closed = true;
    record.fields.clear();
    for_each_cell(row, delimiter, [&](const Cell& cell) {
        const std::string_view untidied = value_of(cell, record);
        const std::string_view value =
            lines.holds_plain_text() ? untidied : tidy_for(record, untidied);
        if (count < names_.size()) {
            record.fields.push_back({names_[count],
                                     value,
                                     {lines.offset_of(cell.text.data()), cell.text.size()},
                                     cell.is_quoted ? Storage::QuotedCell : bare,
                                     untidied});
            record.end = lines.offset_of(cell.end);
        }
        ++count;
        filled = value.empty() ? filled : count;
        is_closed = is_closed && cell.is_closed;
    });
    record.input = row;
    record.layout = Layout::Table;
    record.table = {delimiter, record.fields.size(), end_};
    while (record.fields.size() < names_.size()) {
        record.fields.push_back({names_[record.fields.size()], "", {record.end, 0}});
    }
    record.error.reset();
    take_position_field(record);
    if (moves_index_ > 0 && is_label_of_sums(record.fields.front().value) &&
        is_digits(record.moves)) {
        record.error =
            Error{ErrorKind::Ambiguous,
                  "this looks like a row of totals, whose sum of moves is no game; remove it"};
    }
    if (filled > named_) {
        record.error = Error{ErrorKind::BadRecord,
                             fmt::format("the row has {} fields, more than the {} named; put "
                                         "quotes round a value that holds the separator",
                                         filled, named_)};
    }
    return is_closed;
}

void CsvHeader::read_row(const Line& first, LineReader& lines, Record& record) const {
    read_cells(first.text, lines, record) ? lines.pass(first) : read_long_row(first, lines, record);
}

/// A quoted cell may span lines. If it cannot be believed, only the row's first line is lost.
void CsvHeader::read_long_row(const Line& first, LineReader& lines, Record& record) const {
    const auto row_to = [&](const Line& last) {
        return lines.unread().substr(first.start, last.start + last.text.size() - first.start);
    };
    std::optional<Line> last = first;
    bool is_closed = false;
    for (std::size_t closings = 0; !is_closed && closings < names_.size();) {
        last = last->end <= text_limit ? lines.peek(last->end) : std::nullopt;
        if (!last || last->end > text_limit) {
            break;
        }
        if (closing_quote(last->text, 0) != std::string_view::npos) {
            ++closings;
            is_closed = read_cells(row_to(*last), lines, record);
        } else if (fits(last->text)) {
            break;
        }
    }
    // A ditto mark opens a quote too, which the next one closes over whole rows.
    const auto is_swallowed = [&](std::string_view line) {
        const char* position = position_in(line);
        const Span own = record.fields[moves_index_].span;
        return position != nullptr &&
               (lines.offset_of(position) != own.offset || own.length > line.size());
    };
    const auto is_misquoted = [](const Field& field) {
        return field.storage != Storage::QuotedCell && field.value.starts_with('"');
    };
    const bool swallows = last && last->end <= text_limit &&
                          ranges::any_of(split(row_to(*last), "\r\n"), is_swallowed);
    if (is_closed && !swallows && ranges::none_of(record.fields, is_misquoted)) {
        lines.skip(last->end);
        return;
    }
    read_cells(row_to(first), lines, record);
    record.error =
        Error{ErrorKind::BadRecord,
              std::string(swallows ? "a quote opens here, and would hide another row in its cell"
                                   : "a quote is never closed") +
                  R"(; close it, or write """" for a quote that stands alone)"};
    lines.pass(first);
}

std::vector<std::string> field_names(std::string_view list) {
    std::vector<std::string> names;
    if (!list.empty()) {
        for_each_cell(list, ',', [&](const Cell& cell) { names.push_back(keyword(cell.text)); });
    }
    return names;
}
}  // namespace fourinarow
