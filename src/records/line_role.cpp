#include "records/line_role.hpp"

#include <algorithm>

#include "records/case_line.hpp"
#include "records/cells.hpp"
#include "records/json_reader.hpp"
#include "records/lost_value.hpp"
#include "records/pgn.hpp"

namespace fourinarow {
namespace {

constexpr std::string_view advice_for_comment = "if this line is a comment, start it with '# '";
constexpr std::string_view advice_for_title =
    "this line stands above the header: move it below if it is a row, or start it with '# ' if it "
    "is a title";
constexpr std::string_view advice_for_header =
    "if this line is a new header, put its table in a file of its own";
constexpr std::string_view advice_for_swallowed_row =
    "this header seems to end in a row; give the row a line of its own, or rename those columns";

// What a cell looks like.

/// Takes `4453` and `4x53`. It leaves `500` and `Q1`, which are common in titles.
bool is_nearly_digit_run(std::string_view word, Numbering numbering) {
    const auto columns = std::ranges::count_if(
        word, [&](char c) { return column_of_digit(c, numbering).has_value(); });
    const bool has_typo =
        std::ranges::any_of(word, [](char c) { return !is_digit(c) && !is_among(c, " /.:-"); });
    if (has_typo) {
        return columns >= 2 && columns + 1 == std::ssize(word);
    }
    return columns >= 4 && columns == std::ssize(word);
}

/// Takes `ddxc` and `DDXC`. It leaves `Idea`, and the words of this shape that often name a column.
bool is_nearly_letter_run(std::string_view word) {
    const auto columns =
        std::ranges::count_if(word, [](char c) { return column_of_letter(c).has_value(); });
    return columns >= 3 && columns + 1 == std::ssize(word) && !is_capitalised(word) &&
           !is_listed(keyword(word), "base case code data date flag game grade page seed");
}

bool could_be_position(std::string_view cell, Numbering numbering) {
    return resembles_position(cell, numbering) || is_nearly_digit_run(cell, numbering) ||
           is_nearly_letter_run(cell);
}

bool starts_with_digit(std::string_view text) {
    return !text.empty() && is_digit(text.front());
}

// What a line looks like, with no header to go by.

/// The text before the first delimiter or `key=`, without its quotes.
std::string_view first_cell(std::string_view line) {
    const std::string_view position = line.substr(0, find_key(line, 0));
    return trim(position.substr(0, position.find_first_of(",;\t")), "\" ");
}

/// Whether `line` has an expectation, or is a position with only fields and a comment after it.
bool is_case(std::string_view line, Numbering numbering) {
    const std::string_view text = without_comment(line);
    for (std::size_t key = find_key(text, 0); key < text.size();
         key = find_key(text, text.find('=', key) + 1)) {
        const std::string name = keyword(text.substr(key, text.find('=', key) - key));
        if (is_expectation(name) || name == "moves") {
            return true;
        }
    }
    return resembles_position(text.substr(0, find_key(text, 0)), numbering);
}

/// Whether `line` is a case with a typo in or before its field. It takes `44move=1`, `44 m ve=1`
/// and `44 move 1`, and leaves `44 moves` and `depth=8`.
bool has_mistyped_field(std::string_view line, Numbering numbering) {
    const std::string text = keyword(without_comment(line));
    const std::vector<std::string_view> words = split(line, " :");
    const bool starts_with_position = !words.empty() && resembles_position(words[0], numbering);
    if (starts_with_position && contains(text, '=')) {
        return true;
    }
    const std::string next_word = starts_with_position && words.size() > 1 ? keyword(words[1]) : "";
    return std::ranges::any_of(expectation_names, [&](std::string_view name) {
        return contains(text, std::string(name) + '=') ||
               (next_word.starts_with(name) && next_word.substr(name.size()) != "s");
    });
}

/// Whether `line` could be a case, even a mistyped one such as `4453 is 1` or `4x53,1`.
bool could_be_case(std::string_view line, Numbering numbering) {
    const auto is_run = [&](std::string_view cell) {
        return is_nearly_digit_run(trim(cell, "\" "), numbering);
    };
    const std::string_view cell = first_cell(line);
    return is_case(line, numbering) || has_mistyped_field(line, numbering) ||
           is_certainly_lost_value(cell) || resembles_position(cell, numbering) ||
           is_run(cell.substr(0, cell.find_first_of(" :"))) ||
           std::ranges::any_of(split(line, ",;\t"), is_run);
}

// What a line looks like beside a header.

/// Whether a line of `width` cells fills the table's columns, and has a failed formula as its
/// `moves`.
bool may_be_failed_formula(std::string_view moves, std::size_t width, const TableHeader& header) {
    return header.width() > 1 && width >= header.width() && may_be_spreadsheet_error(moves);
}

/// Whether `cells` hold a position and a value that a case could expect, in any columns.
bool has_position_and_value(const std::vector<std::string_view>& cells, Numbering numbering) {
    const auto values = std::ranges::count_if(cells, could_be_expected);
    return std::ranges::any_of(cells, [&](std::string_view cell) {
        const bool has_other_value = values > (could_be_expected(cell) ? 1 : 0);
        return has_other_value && could_be_position(cell, numbering);
    });
}

/// Whether `words` are a row under `header`. Titles and notes have numbers too, so a position and a
/// value must stand as far apart as their columns do, and the position must be two digits or more.
bool is_row_in_words(const std::vector<std::string_view>& words, const TableHeader& header) {
    if (words.size() > header.width() + 1) {
        return false;
    }
    for (std::size_t column = 0; column < header.width(); ++column) {
        for (std::size_t at = 0; at < words.size() && is_expectation(header.names()[column]);
             ++at) {
            const std::size_t value_at = at + column - header.moves_column();
            const bool is_position =
                words[at] == empty_game_name || (words[at].size() > 1 && is_digits(words[at]));
            if (is_position && value_at < words.size() && could_be_expected(words[value_at])) {
                return true;
            }
        }
    }
    return false;
}

/// Whether `line` is a row that has slipped sideways, or that has another separator than `header`.
/// Under `name,moves,move` it takes `,,4453`, `Ann;44;3`, `Ann 44 3` and `44 move=3`. It leaves
/// `try 3, 4, 5` and `Round 3 of 12`.
bool could_be_row_out_of_place(std::string_view line, const TableHeader& header,
                               Numbering numbering) {
    const std::vector<std::string_view> cells = split(line, ",;\t|\"");
    const auto is_run = [&](std::string_view cell) { return is_nearly_digit_run(cell, numbering); };
    if (line.find_first_of(",;\t|") != std::string_view::npos &&
        std::ranges::any_of(cells, is_run)) {
        return true;
    }
    if (!header.has_expectations()) {
        return false;
    }
    const bool is_prose = contains(line, ", ");
    const std::size_t key = find_key(line, 0);
    return (!is_prose && has_position_and_value(cells, numbering)) ||
           is_row_in_words(split(line, ",;\t|\" "), header) ||
           (key < line.size() && resembles_position(line.substr(0, key), numbering));
}

/// The end of a column's `name` that is not the name's own, such as `4453` in `move4453`.
std::string_view tail_of_name(std::string_view name) {
    for (const std::string_view known : known_field_names) {
        if (name.starts_with(known) && !is_known_field(name)) {
            return name.substr(known.size());
        }
    }
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    return name.ends_with(empty_game_name) ? empty_game_name : name.substr(digits);
}

/// Whether the names of `header` from `column` on are really a row, whose line break was lost.
bool has_row_from(std::size_t column, const TableHeader& header, Numbering numbering) {
    const std::span<const std::string> row =
        std::span(header.names()).first(header.width()).subspan(column);
    const std::string_view tail = tail_of_name(row.front());
    const std::string_view moves = header.moves_column() == 0 ? tail : row[header.moves_column()];
    if (is_nearly_digit_run(moves, numbering)) {
        return true;
    }
    // Shorter runs are common in names, as in `top3` and `0,1,2`, so it takes more to be sure.
    const bool is_full_row = row.size() == column + 1;
    if (!is_letter(row.front().empty() ? ' ' : row.front().front()) || row.front().size() < 2 ||
        !could_be_position(moves, numbering) || (moves.size() < 2 && !is_full_row)) {
        return false;
    }
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
        const std::string_view name = header.names()[cell];
        const std::string_view own_name =
            cell == column ? name.substr(0, name.size() - tail.size()) : name;
        if (is_expectation(own_name) && could_be_expected(cell == 0 ? tail : row[cell])) {
            return true;
        }
    }
    return false;
}

/// Takes `moves,move4453,3`. It leaves `moves,move,top3` and `moves,score,1,2,3,4,5,6,7`.
bool has_swallowed_row(const TableHeader& header, Numbering numbering) {
    // The row is no wider than the true header, and it reaches as far as its position.
    const std::size_t earliest = std::max(header.width() / 2, header.moves_column() + 1);
    for (std::size_t column = earliest; column + header.moves_column() < header.width(); ++column) {
        if (has_row_from(column, header, numbering)) {
            return true;
        }
    }
    return false;
}

/// Inside a table a number in any cell is also a sign of a row. Titles and notes may have numbers.
bool could_be_next_row(std::string_view line, const TableHeader& table, Numbering numbering) {
    return could_be_row(line, table, numbering) ||
           std::ranges::any_of(cells_in(line, table.delimiter_in(line)), starts_with_digit);
}

/// Whether `line`, whose first cell starts with `#`, could be a row with a name such as `#1`.
bool could_be_named_row(std::string_view line, const TableHeader& header,
                        const Surroundings& around) {
    const char delimiter = header.delimiter_in(line);
    const std::vector<std::string_view> cells = cells_in(line, delimiter);
    if (header.moves_column() == 0 && line.starts_with('#')) {
        // Any other such row was commented out.
        return may_be_failed_formula(cells.front(), cells.size(), header);
    }
    // Any sentence splits at spaces, so there a number says nothing.
    const bool numbers_count = &header == around.table && delimiter != ' ' && cells.size() > 1;
    if (!numbers_count) {
        return could_be_row(line, header, around.numbering);
    }
    return is_digits(trim(cells.front(), "#")) || could_be_next_row(line, header, around.numbering);
}

// The roles.

/// A spreadsheet puts quotes round a comment that has a comma in it.
bool starts_like_comment(std::string_view line) {
    return line.starts_with('#') || line.starts_with("\"#");
}

bool is_certainly_comment(std::string_view line, const Surroundings& around) {
    if (line.starts_with("# ")) {
        return true;
    }
    if (is_spreadsheet_error(first_cell(line))) {
        return false;
    }
    if (line.starts_with('"')) {
        const std::size_t closing = closing_quote(line, 1);
        if (closing == std::string_view::npos ||
            is_case(line.substr(closing + 1), around.numbering)) {
            return false;
        }
    }
    const TableHeader* header = around.table != nullptr ? around.table : around.header_below;
    return header == nullptr || !could_be_named_row(line, *header, around);
}

/// Whether `line` is a row of TSV whose first cell is empty, so that a `#` stands in a later one.
bool follows_empty_cell(std::string_view line, const Surroundings& around) {
    return around.table != nullptr && line.starts_with('\t') &&
           around.table->delimiter_in(line) == '\t' &&
           could_be_row(line, *around.table, around.numbering);
}

/// Whether `line` is a Markdown fence, perhaps with a language. `c` and `d` are languages there.
bool is_fence(std::string_view line, Numbering numbering) {
    if (!line.starts_with("```") || contains(line.substr(3), '`')) {
        return false;
    }
    const std::string_view label = trim(line.substr(3));
    return (label.size() == 1 && is_letter(label.front())) || !could_be_case(label, numbering);
}

/// Whether `line` is an empty row, a Markdown fence or Excel's `sep=;`. `""` is the empty grid.
bool is_filler(std::string_view line, Numbering numbering) {
    const bool is_empty_row = trim(line, " \t,;\"").empty() && line != "\"\"";
    const bool names_delimiter = (line.size() == 4 || line.size() == 5) && line[3] == '=' &&
                                 keyword(line).starts_with("sep");
    return is_empty_row || names_delimiter || is_fence(line, numbering);
}

bool is_certainly_title(std::string_view line, const Surroundings& around) {
    return !could_be_case(line, around.numbering) && !opens_json(line) &&
           !could_be_row(line, *around.header_below, around.numbering) &&
           !(around.table != nullptr && could_be_next_row(line, *around.table, around.numbering));
}

/// A quick test that spares most lines from being split as a header.
bool may_be_header(std::string_view line, const Surroundings& around) {
    if (around.table != nullptr && starts_with_digit(line)) {
        return false;
    }
    // `#,moves` is a header whose first column is called `#`, and `#old,moves` is a comment.
    if (line.starts_with('#') && line.find_first_of(",;\t") != 1) {
        return false;
    }
    // A header names `moves`, or squares such as `pos_01`, and both have an s.
    if (!contains(line, 's') && !contains(line, 'S')) {
        return false;
    }
    const bool may_name_moves =
        (contains(line, 'v') || contains(line, 'V')) && contains(keyword(line), "moves");
    const bool may_name_squares = contains(line, "42") && contains(keyword(line), "pos");
    return (may_name_moves || may_name_squares) && !is_case(line, around.numbering);
}

/// `text` is `line` tidied. Cells are split from the line itself, where a leading tab still stands.
LineRole role_of_tidied(std::string_view text, const Line& line, const LineReader& lines,
                        const Surroundings& around) {
    using Kind = LineRole::Kind;
    if (!line.is_too_long && may_be_header(text, around)) {
        if (auto header = TableHeader::read(line.text, lines.offset_of(line.text.data()))) {
            if (around.table == nullptr || header->names() == around.table->names() ||
                !could_be_next_row(line.text, *around.table, around.numbering)) {
                const bool has_row = has_swallowed_row(*header, around.numbering);
                return {.kind = Kind::Header,
                        .header = std::move(header),
                        .advice = has_row ? advice_for_swallowed_row : ""};
            }
            return {.advice = advice_for_header};
        }
    }
    if (starts_like_comment(text)) {
        if (is_certainly_comment(text, around) && !follows_empty_cell(line.text, around)) {
            return {.kind = Kind::PassedOver};
        }
        return {.advice = around.header_below != nullptr ? advice_for_title : advice_for_comment};
    }
    if (!line.is_too_long && is_filler(text, around.numbering)) {
        return {.kind = Kind::PassedOver};
    }
    if (around.header_below == nullptr) {
        return {.kind = Kind::Record};
    }
    if (is_certainly_title(line.text, around)) {
        return {.kind = Kind::PassedOver};
    }
    return {.advice = advice_for_title};
}

}  // namespace

LineRole role_of(const Line& line, const LineReader& lines, const Surroundings& around) {
    if (around.table == nullptr && opens_json(line.text)) {
        return {.kind = LineRole::Kind::Json};
    }
    if (around.table == nullptr && opens_pgn(line.text)) {
        return {.kind = LineRole::Kind::Pgn};
    }
    if (lines.holds_plain_text()) {
        return role_of_tidied(trim(line.text), line, lines, around);
    }
    return role_of_tidied(tidy(line.text), line, lines, around);
}

bool could_be_row(std::string_view line, const TableHeader& header, Numbering numbering,
                  std::size_t first_column) {
    const char delimiter = header.delimiter_in(line);
    const std::vector<std::string_view> cells = cells_in(line, delimiter);
    const std::size_t width = first_column + cells.size();
    if (header.moves_column() >= first_column && header.moves_column() < width) {
        const std::string_view moves = cells[header.moves_column() - first_column];
        // A repeated header is no row, and nor is a letter on a line of its own in a note.
        const bool is_lone_letter =
            header.width() > 1 && width == 1 && moves.size() == 1 && is_letter(moves.front());
        if (keyword(moves) == "moves" || is_lone_letter) {
            return false;
        }
        if (could_be_position(moves, numbering) || may_be_failed_formula(moves, width, header)) {
            return true;
        }
    }
    const bool is_sentence = delimiter == ' ' && width > header.width();
    const std::size_t end = is_sentence ? 0 : std::min(width, header.width());
    for (std::size_t column = first_column; column < end; ++column) {
        if (is_expectation(header.names()[column]) &&
            could_be_expected(cells[column - first_column])) {
            return true;
        }
    }
    return first_column == 0 && could_be_row_out_of_place(line, header, numbering);
}

}  // namespace fourinarow
