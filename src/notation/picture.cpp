#include "notation/picture.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "fourinarow/position.hpp"
#include "util/text.hpp"
#include "util/unicode.hpp"

namespace fourinarow {
namespace {

struct PictureRow {
    enum class Kind : std::uint8_t {
        Squares,    ///< Seven of them.
        RuleOrRow,  ///< Seven dashes or blanks: a border, unless six rows need it.
        Border,     ///< Or column numbers.
        Caption,
        Faulty,
    };

    static constexpr char yours = 'X';
    static constexpr char aldens = 'O';
    static constexpr char empty = '.';

    Kind kind = Kind::Border;
    std::string squares;  ///< Of the three symbols above.
    std::string fault;
};

// A line is first boiled down to the three symbols of `PictureRow` and these.
constexpr char dash = '-';
constexpr char bar = '|';
constexpr char blank = ' ';
constexpr char frame = '+';
constexpr char unknown = '?';

char symbol_of(char32_t c) {
    const auto among = [c](std::u32string_view set) {
        return set.find(c) != std::u32string_view::npos;
    };
    if (among(U"XxYyGg●🟡🟨💛🔵🟦💙🔷")) {
        return PictureRow::yours;
    }
    if (among(U"OoRr◉○🔴🟥❤⭕")) {
        return PictureRow::aldens;
    }
    if (among(U".·⚪⚫⬜⬛◻◼◽◾▫▪🤍🖤")) {
        return PictureRow::empty;
    }
    if (among(U"-_")) {
        return dash;
    }
    if (among(U"|│┃║")) {
        return bar;
    }
    if (among(U" \t()[]{}<>*,;:\"'`0123456789")) {
        return blank;
    }
    return among(U"+=~/\\^") || (c >= 0x2500 && c <= 0x259F) ? frame : unknown;
}

std::string only(std::string_view wanted, std::string_view symbols) {
    std::string kept;
    std::copy_if(symbols.begin(), symbols.end(), std::back_inserter(kept),
                 [&](char symbol) { return contains(wanted, symbol); });
    return kept;
}

/// The symbols of seven cells with bars between, where a blank is a square too.
std::optional<std::string> barred_cells(std::string_view symbols) {
    const std::size_t bars = only("|", symbols).size();
    if (bars != column_count - 1 && bars != column_count + 1) {
        return std::nullopt;
    }
    if (bars == column_count + 1) {
        symbols = symbols.substr(0, symbols.rfind(bar)).substr(symbols.find(bar) + 1);
    }
    std::string cells;
    for (int column = 0; column < column_count; ++column) {
        const std::string_view cell = symbols.substr(0, symbols.find(bar));
        symbols.remove_prefix(std::min(cell.size() + 1, symbols.size()));
        const std::string content = only("XO.", cell);
        if (content.size() > 1) {
            return std::nullopt;
        }
        cells += content.empty() ? dash : content.front();
    }
    return cells;
}

/// The symbols of seven evenly spaced cells between two bars, where a blank is a square too.
std::optional<std::string> spaced_cells(std::string_view symbols) {
    if (only("|", symbols).size() != 2) {
        return std::nullopt;
    }
    const std::string_view inside =
        symbols.substr(0, symbols.rfind(bar)).substr(symbols.find(bar) + 1);
    const std::size_t pitch = (inside.size() + 1) / column_count;
    const std::size_t span = (column_count - 1) * pitch + 1;
    if (inside.size() < column_count || span > inside.size() || contains(inside, dash)) {
        return std::nullopt;
    }
    std::string cells;
    for (std::size_t column = 0; column < column_count; ++column) {
        const char symbol = inside[(inside.size() - span) / 2 + column * pitch];
        cells += symbol == blank ? dash : symbol;
    }
    const bool missed_none = only("XO.", cells) == only("XO.", inside);
    return missed_none ? std::optional(only("XO.-", cells)) : std::nullopt;
}

std::string cells_of(std::string_view symbols) {
    if (auto cells = barred_cells(symbols)) {
        return *cells;
    }
    std::string cells = only("XO.-", symbols);
    return cells.size() < column_count ? spaced_cells(symbols).value_or(cells) : cells;
}

/// `line` must be plain text with no colour codes.
PictureRow read_picture_row(std::string_view line) {
    using Kind = PictureRow::Kind;
    const bool has_digits = line.find_first_of("0123456789") != std::string_view::npos;
    std::string symbols;
    std::string stranger;
    while (!line.empty()) {
        const char32_t c = take_code_point(line);
        symbols += symbol_of(c);
        if (symbols.back() == unknown && stranger.empty()) {
            append_utf8(stranger, c);
        }
    }
    if (const std::size_t strangers = only("?", symbols).size(); strangers > 0) {
        const std::size_t squares = only("XO.-", symbols).size();
        if (strangers > 2 || squares + strangers < column_count) {
            return {Kind::Caption, {}, {}};
        }
        return {Kind::Faulty, {}, quote(stranger) + " is not a square; use X, O and ."};
    }
    std::string squares = cells_of(symbols);
    const bool is_bare = only("XO.", squares).empty();
    std::replace(squares.begin(), squares.end(), dash, PictureRow::empty);
    if (is_bare) {
        const bool could_be_row = squares.size() == column_count && !contains(symbols, frame) &&
                                  (!has_digits || contains(symbols, dash));
        return {could_be_row ? Kind::RuleOrRow : Kind::Border, squares, {}};
    }
    if (squares.size() != column_count) {
        return {Kind::Faulty, {}, fmt::format("a row has 7 squares, not {}", squares.size())};
    }
    return {Kind::Squares, squares, {}};
}

using RowKind = PictureRow::Kind;

/// Who a caption such as "Your turn. Alden opened." says opened.
std::optional<Side> opener_in(std::string_view caption) {
    const std::string lower = keyword(caption);
    const std::vector<std::string_view> words = split(lower, " \t.,()");
    const auto opened = std::find(words.begin(), words.end(), "opened");
    if (opened == words.begin() || opened == words.end()) {
        return std::nullopt;
    }
    return side_named(*(opened - 1));
}

Picture picture_of(const std::vector<std::string>& rows_from_top) {
    Picture picture;
    int row = static_cast<int>(rows_from_top.size());
    for (const std::string& squares : rows_from_top) {
        --row;
        for (const Column column : all_columns) {
            const char square = squares[static_cast<std::size_t>(column.index())];
            picture.yours |= square == PictureRow::yours ? bit_of({column, row}) : 0;
            picture.aldens |= square == PictureRow::aldens ? bit_of({column, row}) : 0;
        }
    }
    return picture;
}

}  // namespace

Result<Picture> read_picture(std::string_view text) {
    const std::string plain = plain_text(without_colour_codes(text));
    std::vector<std::string> rows;
    std::size_t rules_above = 0;  // Empty rows can only be at the top.
    std::optional<Side> opener;
    std::uint64_t number = 0;
    for (const std::string_view line : split(plain, "\r\n")) {
        ++number;
        PictureRow row = read_picture_row(line);
        if (row.kind == RowKind::Faulty) {
            return Error{ErrorKind::BadGrid, row.fault, 0, number};
        }
        if (row.kind == RowKind::Caption && !rows.empty() &&
            rows.size() + rules_above < row_count) {
            return Error{ErrorKind::BadGrid,
                         fmt::format("a picture has 6 rows, but {} comes after {}",
                                     quote(trim(line)), rows.size() + rules_above),
                         0, number};
        }
        if (row.kind == RowKind::Squares) {
            rows.push_back(std::move(row.squares));
        }
        rules_above += row.kind == RowKind::RuleOrRow && rows.empty() ? 1U : 0U;
        opener = row.kind == RowKind::Caption && !opener ? opener_in(line) : opener;
    }
    if (rows.empty() && rules_above == 0) {
        return Error{
            ErrorKind::BadGrid,
            "no picture is here; draw 6 rows of 7 squares in X, O and ., or leave out --grid"};
    }
    if (rows.size() > row_count || rows.size() + rules_above < row_count) {
        return Error{ErrorKind::BadGrid,
                     fmt::format("a picture has 6 rows of 7 squares, not {}; put a blank line "
                                 "between pictures, and none inside one",
                                 rows.size() + (rows.size() > row_count ? 0 : rules_above))};
    }
    Picture picture = picture_of(rows);
    picture.opener = opener;
    return picture;
}

bool looks_like_picture(std::string_view text) {
    const std::string plain = plain_text(without_colour_codes(text));
    for (const std::string_view line : split(plain, "\r\n")) {
        const RowKind kind = read_picture_row(line).kind;
        if (kind == RowKind::Squares || kind == RowKind::RuleOrRow ||
            (kind == RowKind::Border && (contains(line, "---") || contains(line, "─")))) {
            return true;
        }
    }
    return false;
}

}  // namespace fourinarow
