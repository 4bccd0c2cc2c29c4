// The names of a table's columns, and the delimiter between them.
#include <algorithm>
#include <map>

#include "records/cells.hpp"
#include "records/table.hpp"

namespace fourinarow {
namespace {

/// The column of each square of a board, top row first. It is empty unless each has just one.
std::vector<std::size_t> columns_of_squares(const std::vector<std::string>& names) {
    std::map<int, std::size_t> by_square;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::optional<int> square = square_named(names[column]);
        if (square && !by_square.emplace(*square, column).second) {
            return {};
        }
    }
    std::vector<std::size_t> columns;
    columns.reserve(by_square.size());
    for (const auto& [square, column] : by_square) {
        columns.push_back(column);
    }
    return columns.size() == square_count ? columns : std::vector<std::size_t>();
}

}  // namespace

std::optional<int> square_named(std::string_view name) {
    const int number =
        name.starts_with("pos") ? parse_integer<int>(trim(name.substr(3), "_ -")).value_or(0) : 0;
    return number >= 1 && number <= square_count ? std::optional(number) : std::nullopt;
}

std::optional<std::size_t> position_column(const std::vector<std::string>& names) {
    if (const auto moves = std::ranges::find(names, "moves"); moves != names.end()) {
        return moves - names.begin();
    }
    const std::vector<std::size_t> squares = columns_of_squares(names);
    return squares.empty() ? std::nullopt : std::optional(squares.front());
}

TableHeader::TableHeader(std::vector<std::string> names, std::optional<char> delimiter)
    : names_(std::move(names)),
      width_(names_.size()),
      moves_column_(position_column(names_).value()),
      has_expectations_(std::ranges::any_of(names_, is_expectation)),
      delimiter_(delimiter) {
    while (names_[width_ - 1].empty()) {
        --width_;
    }
    if (names_[moves_column_] != "moves") {
        square_columns_ = columns_of_squares(names_);
    }
    // People tidy the headings of a table, and without this one its games would be other games.
    for (std::string& name : names_) {
        if (name == "zero based" || name == "zero-based" || name == "zerobased") {
            name = "zero_based";
        }
    }
}

std::optional<TableHeader> TableHeader::read(std::string_view line, std::uint64_t offset) {
    for (const char delimiter : {',', ';', '\t', ' '}) {
        std::vector<std::string> names;
        bool has_open_quote = false;
        for_each_cell(line, delimiter, [&](const TableCell& cell) {
            names.emplace_back(trim(keyword(cell.text), "\"' "));
            has_open_quote = has_open_quote || cell.has_open_quote;
        });
        // Any sentence splits at spaces. So `moves score` is a header, and `my moves` is not.
        const bool is_sentence = delimiter == ' ' && !std::ranges::all_of(names, is_known_field) &&
                                 std::ranges::count(names, "moves") > 0;
        if (has_open_quote || is_sentence || !position_column(names)) {
            continue;
        }
        const bool shows_delimiter = names.size() > 1;
        TableHeader header(std::move(names),
                           shows_delimiter ? std::optional(delimiter) : std::nullopt);
        header.end_ = offset + (delimiter == ' ' ? without_comment(line) : line).size();
        return header;
    }
    return std::nullopt;
}

/// The delimiter that gives `row` one cell for each name, or else the first that splits it at all.
char TableHeader::likeliest_delimiter(std::string_view row) const {
    std::optional<char> first_that_splits;
    for (const char delimiter : {'\t', ';', ',', ' '}) {
        std::size_t cells = 0;
        if (contains(row, delimiter)) {
            for_each_cell(row, delimiter, [&](const TableCell& /*cell*/) { ++cells; });
        }
        if (cells < 2) {
            continue;
        }
        if (cells == names_.size()) {
            return delimiter;
        }
        // In a table of one column, spaces stand between moves.
        if (!first_that_splits && (delimiter != ' ' || names_.size() > 1)) {
            first_that_splits = delimiter;
        }
    }
    return first_that_splits.value_or(',');
}

std::vector<std::string> field_names(std::string_view list) {
    std::vector<std::string> names;
    if (!list.empty()) {
        for_each_cell(list, ',',
                      [&](const TableCell& cell) { names.push_back(keyword(cell.text)); });
    }
    return names;
}

}  // namespace fourinarow
