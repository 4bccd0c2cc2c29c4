#include "notation/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "notation/picture_row.hpp"
#include "notation/text.hpp"
#include "notation/unicode.hpp"

namespace fourinarow {
namespace {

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
