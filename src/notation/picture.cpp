#include "notation/picture.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "game/numbering.hpp"
#include "game/reach.hpp"
#include "util/ranges.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

using LineKind = PictureLine::Kind;
using Rows = std::vector<std::u32string>;

Error bad_picture(std::string message, std::uint64_t line = 0) {
    return {ErrorKind::BadGrid, std::move(message), 0, line};
}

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

/// Nested lists may be laid out in any way. This gives each inner one a line, unless it is
/// only a square in brackets.
std::string with_a_list_per_line(std::string_view text) {
    const std::size_t start = text.find('[');
    const std::size_t end = text.rfind(']');
    if (start == std::string_view::npos || end == std::string_view::npos || end < start ||
        !trim(text.substr(start + 1)).starts_with('[') ||
        read_picture_line(text.substr(start, text.find(']', start) - start)).cells.size() == 1) {
        return std::string(text);
    }
    std::string lines = std::string(text.substr(0, start)) + '\n';
    for (const char c : text.substr(start, end - start)) {
        lines += c == ']' ? std::string("]\n") : std::string(1, is_among(c, "\r\n") ? ' ' : c);
    }
    return lines.append(text.substr(end));
}

bool has_seven_squares(const PictureLine& line) {
    return (line.kind == LineKind::Row || line.kind == LineKind::RuleOrRow) &&
           line.cells.size() == column_count;
}

/// Whether rows that read alike are coloured differently, so that colour alone may draw discs.
bool differs_in_colour(std::string_view text) {
    std::map<std::pair<std::u32string, std::size_t>, std::string> codes_by_row;
    for (const std::string_view written : split(text, "\r\n")) {
        std::string codes;
        for (const std::string_view part :
             split(written.substr(std::min(written.find('\x1b'), written.size())), "\x1b")) {
            const std::string_view code =
                part.substr(0, part.find_first_not_of("[0123456789;") + 1);
            codes += code.ends_with('m') && !trim(code, "[0m").empty() ? code : "";
        }
        const PictureLine line = read_picture_line(written);
        const std::pair row(line.cells, trim(without_colour_codes(written)).size());
        if (has_seven_squares(line) && codes_by_row.emplace(row, codes).first->second != codes) {
            return true;
        }
    }
    return false;
}

/// Whether blank squares lie between bars that are not all as far apart, so that a disc could be in
/// either of two columns. One spare blank moves nothing.
bool is_ragged(const std::vector<PictureLine>& lines) {
    std::set<std::size_t> widths;
    for (const PictureLine& line : lines) {
        widths.insert(line.is_comment ? 0 : line.spaced_width);
    }
    widths.erase(0);
    return !widths.empty() && *widths.rbegin() > *widths.begin() + 1;
}

/// The rows among `lines`, with as many rules from above them as it takes to make six.
Result<Rows> rows_in(const std::vector<std::string_view>& texts) {
    std::vector<PictureLine> lines(texts.size());
    std::transform(texts.begin(), texts.end(), lines.begin(), read_picture_line);
    if (is_ragged(lines)) {
        return bad_picture(
            "the rows differ in width, so their columns are unclear; line them up, or draw empty "
            "squares as .");
    }
    // A few rows in comments are left out of a picture, but six are a picture of their own.
    const bool is_in_comments =
        ranges::none_of(lines,
                        [](const PictureLine& line) {
                            return line.kind == LineKind::Row && !line.is_comment;
                        }) ||
        ranges::count_if(lines, [](const PictureLine& line) {
            return line.is_comment && has_seven_squares(line);
        }) >= row_count;
    Rows rules;
    Rows rows;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto& [kind, cells, is_comment, spaced_width] = lines[index];
        if (is_comment &&
            (!is_in_comments || cells.size() != column_count || kind == LineKind::Caption)) {
            continue;
        }
        if (kind == LineKind::Caption && !rows.empty() && rows.size() + rules.size() < row_count) {
            return bad_picture(fmt::format("a picture has 6 rows, but {} comes after {}",
                                           quote(trim(texts[index])), rows.size() + rules.size()),
                               index + 1);
        }
        if (kind == LineKind::Row || (kind == LineKind::RuleOrRow && rows.empty())) {
            (kind == LineKind::Row ? rows : rules).push_back(cells);
        }
    }
    for (; rows.size() < row_count && !rules.empty(); rules.pop_back()) {
        rows.insert(rows.begin(), rules.back());
    }
    return rows;
}

/// Drops the rows' numbers from either end, where each row has a cell too many and a different
/// digit.
void drop_row_numbers(Rows& rows) {
    for (const bool at_start : {true, false}) {
        std::set<char32_t> numbers;
        for (const std::u32string& row : rows) {
            const char32_t end = at_start ? row.front() : row.back();
            if (row.size() > column_count && end >= '0' && end <= '9') {
                numbers.insert(end);
            }
        }
        for (std::u32string& row : rows) {
            row.erase(at_start ? 0 : row.size() - 1, numbers.size() == row_count ? 1 : 0);
        }
    }
}

/// The squares that each symbol stands on.
using Squares = std::map<char32_t, Bitboard>;

Result<Squares> squares_in(Rows rows, bool may_be_columns) {
    const auto has_shape = [&](std::size_t count, std::size_t length) {
        return rows.size() == count &&
               ranges::all_of(rows, [&](const auto& row) { return row.size() == length; });
    };
    drop_row_numbers(rows);
    const bool is_columns = may_be_columns && has_shape(column_count, row_count);
    if (rows.empty()) {
        return bad_picture(
            "no picture is here; draw 6 rows of 7 squares in X, O and ., or leave out --grid");
    }
    if (!is_columns && !has_shape(row_count, column_count) && !has_shape(1, square_count)) {
        const auto odd =
            ranges::find_if(rows, [](const auto& row) { return row.size() != column_count; });
        return bad_picture(odd != rows.end() ? fmt::format("row {} has {} squares, not 7",
                                                           odd - rows.begin() + 1, odd->size())
                                             : fmt::format("a picture has 6 rows of 7 squares, not "
                                                           "{}; put a blank line between pictures",
                                                           rows.size()));
    }
    Squares squares;
    int index = 0;
    for (const std::u32string& row : rows) {
        for (const char32_t cell : row) {
            squares[cell] |= bit_of(square_at(
                index, is_columns ? CellOrder::ColumnsFromBottom : CellOrder::RowsFromTop));
            ++index;
        }
    }
    return squares;
}

void merge(Squares& squares, char32_t from, char32_t into) {
    if (const auto node = squares.extract(from)) {
        squares[into] |= node.mapped();
    }
}

/// A dot is empty wherever it stands. Failing that, it is the symbol that no other stands on, if
/// we know it: a character that we do not is never taken for nothing.
void erase_empty_symbol(Squares& squares) {
    if (squares.erase(symbol::dot) > 0) {
        return;
    }
    const auto empty = ranges::find_if(squares, [&](const auto& entry) {
        const auto [cell, where] = entry;
        const bool is_disc = std::u32string_view(U"XO12").find(cell) != std::u32string_view::npos;
        return symbol::known.find(cell) != std::u32string_view::npos &&
               (!is_disc || squares.size() == 3) && ((where << 1) & all_squares & ~where) == 0;
    });
    if (empty != squares.end()) {
        squares.erase(empty);
    } else if (squares.size() == 3) {
        squares.erase('0');  // Then a disc floats, which `reach` will say.
    }
}

Result<GameRecord> game_on(Squares squares, std::optional<Side> stated,
                           std::optional<Side> captioned) {
    std::string symbols;
    for (const auto& [cell, where] : squares) {
        append_utf8(symbols, cell);
    }
    erase_empty_symbol(squares);
    if (squares.size() > 2) {
        return bad_picture(
            fmt::format("cannot tell the discs from the empty squares among {}; use X, O and .",
                        quote(symbols)));
    }
    const auto take = [&](std::u32string_view names) -> Bitboard {
        const auto found = ranges::find_if(
            squares, [&](const auto& kind) { return ranges::count(names, kind.first) > 0; });
        return found == squares.end() ? 0 : squares.extract(found).mapped();
    };
    Bitboard yours = take(U"X1");
    Bitboard aldens = take(U"O2−");
    const bool are_named = yours != 0 || aldens != 0 || squares.empty();
    for (const auto& [cell, where] : squares) {
        (yours == 0 ? yours : aldens) = where;
    }
    if (are_named) {
        return game_with_discs(yours, aldens, stated, captioned);
    }
    // Nothing says whose the discs are, so as in a move string there is only an opener.
    Result<GameRecord> record = game_with_discs(yours, aldens, std::nullopt);
    if (record && record->first_is_guess) {
        return Error{ErrorKind::Ambiguous,
                     fmt::format("ambiguous: either disc of {} may have opened; write them as X "
                                 "and O, and pass --first",
                                 quote(symbols))};
    }
    return record ? GameRecord{record->game, stated, false} : record;
}

/// Whether `shade` lies as discs do and as no background does: short of the top, and in a row
/// with another empty symbol.
bool lies_like_discs(char32_t shade, Squares squares) {
    const Bitboard own = std::exchange(squares[shade], 0);
    const Bitboard empty = squares[symbol::white] | squares[symbol::black] | squares[symbol::dot];
    const auto shares_its_row = [&](Square square) {
        return (empty & (bottom_row << square.row)) != 0;
    };
    return (own & (bottom_row << (row_count - 1))) == 0 &&
           ranges::any_of(list_squares(own), shares_its_row);
}

/// White and black are both empty, unless the grid makes sense with one of them as a disc, or one
/// plainly is a disc.
Result<GameRecord> game_with_shades(Squares squares, std::optional<Side> stated,
                                    std::optional<Side> captioned) {
    Result<GameRecord> record = game_on(squares, stated, captioned);
    if (record || record.error().kind == ErrorKind::Ambiguous ||
        (stated && game_on(squares, std::nullopt, captioned)) ||
        (record.error().kind == ErrorKind::ImpossibleGrid &&
         (lies_like_discs(symbol::white, squares) || lies_like_discs(symbol::black, squares)))) {
        return record;
    }
    merge(squares, symbol::white, symbol::dot);
    merge(squares, symbol::black, symbol::dot);
    return game_on(squares, stated, captioned);
}

Result<GameRecord> opened_by(Side first, Bitboard yours, Bitboard aldens) {
    const Result<Game> game = first == Side::You ? reach(yours, aldens) : reach(aldens, yours);
    return game ? Result<GameRecord>({*game, first, false}) : game.error();
}

}  // namespace

Result<GameRecord> read_picture(std::string_view text, std::optional<Side> stated) {
    const std::string laid_out = with_a_list_per_line(without_colour_codes(text));
    const std::vector<std::string_view> lines = split(laid_out, "\r\n");
    const Result<Rows> rows = rows_in(lines);
    Result<Squares> squares = rows ? squares_in(*rows, contains(laid_out, '[')) : rows.error();
    if (!squares) {
        return squares.error();
    }
    std::optional<Side> captioned;
    for (const std::string_view line : lines) {
        captioned = captioned || trim(line).starts_with('#') ? captioned : opener_in(line);
    }
    merge(*squares, symbol::dash, symbol::dot);
    const bool is_x_and_y =
        squares->size() == 3 && squares->contains('0') && squares->contains(symbol::yours);
    merge(*squares, symbol::your_y, is_x_and_y ? symbol::aldens : symbol::yours);
    Result<GameRecord> record = game_with_shades(*squares, stated, captioned);
    if (record && record->game.size() == 0 && differs_in_colour(text)) {
        return bad_picture("only colour codes tell these squares apart; draw the discs as X and O");
    }
    return record;
}

Result<GameRecord> game_with_discs(Bitboard yours, Bitboard aldens, std::optional<Side> stated,
                                   std::optional<Side> captioned) {
    const int your_lead = std::popcount(yours) - std::popcount(aldens);
    const Side leader = your_lead > 0 ? Side::You : Side::Alden;
    const std::optional<Side> shown = your_lead == 0 ? captioned : leader;
    if (shown && stated && shown != stated && std::abs(your_lead) <= 1) {
        return Error{ErrorKind::ImpossibleGrid,
                     fmt::format("--first {} contradicts the picture, whose {} that {} opened",
                                 name_of(*stated),
                                 your_lead == 0 ? "status line says" : "numbers of discs say",
                                 name_of(*shown))};
    }
    const Side first = shown.value_or(stated.value_or(Side::You));
    Result<GameRecord> record = opened_by(first, yours, aldens);
    Result<GameRecord> reversed = opened_by(other(first), yours, aldens);
    if (!reversed) {
        return record;
    }
    if (!shown && !stated) {
        return record ? GameRecord{record->game, std::nullopt, false, true} : reversed;
    }
    return record
               ? record
               : Error{ErrorKind::ImpossibleGrid,
                       fmt::format("{}, if {} opened; it fits --first {}", record.error().message,
                                   name_of(first), name_of(other(first)))};
}

bool resembles_picture(std::string_view text) {
    return ranges::any_of(split(text, "\r\n"), [](std::string_view written) {
        const PictureLine line = read_picture_line(written);
        const bool is_row = line.kind != LineKind::Caption && line.cells.size() == column_count &&
                            line.cells.find_first_of(U"XYO.-⚪⚫") != std::u32string::npos &&
                            line.cells.find_first_not_of(symbol::known) == std::u32string::npos;
        const bool is_empty_row = line.cells == U"0000000" && written.size() > column_count;
        return is_row || is_empty_row ||
               (line.kind == LineKind::Border &&
                (contains(written, "---") || contains(written, "─")));
    });
}

void PictureExtent::add(const PictureLine& line) {
    if (line.is_comment) {
        commented_rows_ += line.kind == LineKind::Row && line.cells.size() == column_count ? 1 : 0;
        return;
    }
    rows_ += line.kind == LineKind::Row ? 1 : 0;
    rules_ += line.kind == LineKind::RuleOrRow && rows_ == 0 ? 1 : 0;
    since_blank_ += line.kind == LineKind::Row || line.kind == LineKind::RuleOrRow ? 1 : 0;
    rules_are_rows_ =
        rules_are_rows_ &&
        (line.kind != LineKind::Row || line.cells.find_first_of(U".0⚪⚫") == std::u32string::npos);
    has_caption_ = has_caption_ || line.kind == LineKind::Caption;
    is_whole_ = is_whole_ || (line.kind == LineKind::Row && line.cells.size() >= square_count);
    has_begun_ = true;
}

bool PictureExtent::goes_on() {
    const bool is_spaced_out =
        std::exchange(since_blank_, 0) <= 1 && (rows_ + rules_ > 0 || !has_caption_);
    return is_empty() || (is_spaced_out && commented_rows_ < 3 && !is_whole_ &&
                          rows_ + (rules_are_rows_ ? rules_ : 0) < row_count);
}

}  // namespace fourinarow
