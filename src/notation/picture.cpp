// What the symbols of a picture mean: which is an empty square, whose the discs are, and who
// opened.
#include "notation/picture.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "game/numbering.hpp"
#include "game/reach.hpp"
#include "notation/picture_layout.hpp"
#include "notation/position.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Who a caption such as "Your turn. Alden opened." says opened. For the players of a match, `show`
/// writes "X opened." or "O opened." instead.
std::optional<Side> opener_in(std::string_view caption) {
    const std::string lower = keyword(caption);
    const std::vector<std::string_view> words = split(lower, " \t.,()");
    const auto opened = std::find(words.begin(), words.end(), "opened");
    if (opened == words.begin() || opened == words.end()) {
        return std::nullopt;
    }
    const std::string_view opener = *(opened - 1);
    if (opener == "x" || opener == "o") {
        return opener == "x" ? Side::Gold : Side::Red;
    }
    return side_named(opener);
}

/// Who opened, according to the first line of `text` that says so and is not a comment.
std::optional<Side> captioned_opener(std::string_view text) {
    for (const std::string_view line : split(text, "\r\n")) {
        const std::optional<Side> opener = opener_in(line);
        if (opener && !trim(line).starts_with('#')) {
            return opener;
        }
    }
    return std::nullopt;
}

/// The codes in `line` that set a colour, such as `[31m`. Those that only reset it are left out.
std::string colour_codes_in(std::string_view line) {
    const std::size_t first_escape = std::min(line.find('\x1b'), line.size());
    std::string codes;
    for (const std::string_view part : split(line.substr(first_escape), "\x1b")) {
        const std::string_view code = part.substr(0, part.find_first_not_of("[0123456789;") + 1);
        if (code.ends_with('m') && !trim(code, "[0m").empty()) {
            codes += code;
        }
    }
    return codes;
}

/// Whether two rows with the same characters have different colours. If so, the discs may be drawn
/// by colour alone.
bool differs_in_colour(std::string_view text) {
    std::map<std::pair<std::u32string, std::size_t>, std::string> codes_by_row;
    for (const std::string_view written : split(text, "\r\n")) {
        const PictureLine line = read_picture_line(written);
        if (!has_seven_squares(line)) {
            continue;
        }
        const std::pair cells_and_width(line.cells, trim(without_colour_codes(written)).size());
        const std::string codes = colour_codes_in(written);
        const auto first_alike = codes_by_row.emplace(cells_and_width, codes).first;
        if (first_alike->second != codes) {
            return true;
        }
    }
    return false;
}

void merge(SquaresBySymbol& squares, char32_t from, char32_t into) {
    if (const auto node = squares.extract(from)) {
        squares[into] |= node.mapped();
    }
}

/// Removes the symbol for an empty square. That is the dot, if there is one. Otherwise it is a
/// symbol with nothing else above it. An unknown character is never taken for an empty square.
void erase_empty_symbol(SquaresBySymbol& squares) {
    if (squares.erase(symbol::dot) > 0) {
        return;
    }
    const auto empty = std::ranges::find_if(squares, [&](const auto& entry) {
        const auto [cell, where] = entry;
        const bool is_known = std::ranges::count(symbol::known, cell) > 0;
        // A symbol that usually is a disc can be the empty square only beside two other discs.
        const bool is_disc =
            std::ranges::count(std::u32string_view(U"XO12"), cell) > 0 && squares.size() != 3;
        const bool has_other_above = ((where << 1) & all_squares & ~where) != 0;
        return is_known && !is_disc && !has_other_above;
    });
    if (empty != squares.end()) {
        squares.erase(empty);
    } else if (squares.size() == 3) {
        squares.erase('0');  // A disc floats, and `reach` will report that.
    }
}

/// Removes the first of `squares` that is one of `symbols`, and returns where it stood.
Bitboard take_discs(SquaresBySymbol& squares, std::u32string_view symbols) {
    const auto found = std::ranges::find_if(
        squares, [&](const auto& entry) { return std::ranges::count(symbols, entry.first) > 0; });
    return found == squares.end() ? 0 : squares.extract(found).mapped();
}

/// Decides which symbol is whose, and finds a game that leads to the grid.
Result<AnnotatedGame> game_on(SquaresBySymbol squares, std::optional<Side> stated,
                              std::optional<Side> captioned) {
    std::string symbols;
    for (const auto& [cell, where] : squares) {
        append_utf8(symbols, cell);
    }
    erase_empty_symbol(squares);
    if (squares.size() > 2) {
        return Error{
            ErrorKind::BadGrid,
            fmt::format("cannot tell the discs from the empty squares among {}; use X, O and .",
                        quote(symbols))};
    }
    Bitboard yours = take_discs(squares, U"X1");
    Bitboard aldens = take_discs(squares, U"O2−");
    const bool are_named = yours != 0 || aldens != 0 || squares.empty();
    // Any other symbol goes to a side that has none yet.
    for (const auto& [cell, where] : squares) {
        if (yours == 0) {
            yours = where;
        } else {
            aldens = where;
        }
    }
    if (are_named) {
        return game_with_discs(yours, aldens, stated, captioned);
    }
    // Nothing says whose the discs are. As in a string of moves, one side simply moved first.
    Result<AnnotatedGame> record = game_with_discs(yours, aldens, std::nullopt);
    if (!record) {
        return record;
    }
    if (record->first_is_guess) {
        return Error{ErrorKind::Ambiguous,
                     fmt::format("ambiguous: either disc of {} may have opened; write them as X "
                                 "and O, and pass --first",
                                 quote(symbols))};
    }
    return AnnotatedGame{.game = record->game, .first = stated, .has_history = false};
}

/// Whether `shade`, which is white or black, is placed as discs are and as a background is not.
/// That is, it stays below the top row, and shares a row with another symbol for an empty square.
bool lies_like_discs(char32_t shade, SquaresBySymbol squares) {
    const Bitboard own = squares[shade];
    squares.erase(shade);
    const Bitboard empty = squares[symbol::white] | squares[symbol::black] | squares[symbol::dot];
    const auto shares_its_row = [&](Square square) {
        return (empty & (bottom_row << square.row)) != 0;
    };
    return (own & (bottom_row << (row_count - 1))) == 0 &&
           std::ranges::any_of(list_squares(own), shares_its_row);
}

/// White and black circles may each be a disc or an empty square. They are both empty, unless the
/// grid makes sense with one of them as a disc, or one of them is placed as discs are.
Result<AnnotatedGame> game_with_shades(SquaresBySymbol squares, std::optional<Side> stated,
                                       std::optional<Side> captioned) {
    Result<AnnotatedGame> record = game_on(squares, stated, captioned);
    if (record || record.error().kind == ErrorKind::Ambiguous) {
        return record;
    }
    const bool is_only_opener_wrong = stated && game_on(squares, std::nullopt, captioned);
    const bool has_misplaced_discs =
        record.error().kind == ErrorKind::ImpossibleGrid &&
        (lies_like_discs(symbol::white, squares) || lies_like_discs(symbol::black, squares));
    if (is_only_opener_wrong || has_misplaced_discs) {
        return record;
    }
    merge(squares, symbol::white, symbol::dot);
    merge(squares, symbol::black, symbol::dot);
    return game_on(squares, stated, captioned);
}

Result<AnnotatedGame> opened_by(Side first, Bitboard yours, Bitboard aldens) {
    const Result<Game> game = first == Side::Gold ? reach(yours, aldens) : reach(aldens, yours);
    if (!game) {
        return game.error();
    }
    return AnnotatedGame{.game = *game, .first = first, .has_history = false};
}

/// The moves of a tensor, if that is the only picture in `text`.
std::optional<DropList> tensor_in(std::string_view text) {
    const std::size_t start = text.find('[');
    const std::size_t end = text.rfind(']');
    if (end == std::string_view::npos || start > end) {
        return std::nullopt;
    }
    std::optional<DropList> list = read_tensor(text.substr(start, end + 1 - start), {});
    if (list && (resembles_picture(text.substr(0, start)) || resembles_picture(text.substr(end)))) {
        return std::nullopt;
    }
    return list;
}

}  // namespace

Result<AnnotatedGame> read_picture(std::string_view text, std::optional<Side> stated) {
    if (const std::optional<DropList> list = tensor_in(text)) {
        const Result<AnnotatedGame> given = game_of(*list, Numbering::FromOne);
        return given ? with_stated_opener(*given, stated) : given;
    }
    const std::string plain = without_colour_codes(text);
    Result<SquaresBySymbol> squares = squares_in_picture(plain);
    if (!squares) {
        return squares.error();
    }
    merge(*squares, symbol::dash, symbol::dot);
    const bool is_x_and_y =
        squares->size() == 3 && squares->contains('0') && squares->contains(symbol::yours);
    merge(*squares, symbol::your_y, is_x_and_y ? symbol::aldens : symbol::yours);
    Result<AnnotatedGame> record = game_with_shades(*squares, stated, captioned_opener(plain));
    if (record && record->game.size() == 0 && differs_in_colour(text)) {
        return Error{ErrorKind::BadGrid,
                     "only colour codes tell these squares apart; draw the discs as X and O"};
    }
    return record;
}

Result<AnnotatedGame> with_stated_opener(AnnotatedGame given, std::optional<Side> stated) {
    if (given.first && stated && given.first != stated) {
        return Error{
            ErrorKind::ImpossibleGrid,
            fmt::format("--first {} contradicts the grid, in which only {} can have opened",
                        name_of(*stated), name_of(*given.first))};
    }
    given.first = stated ? stated : given.first;
    return given;
}

Result<AnnotatedGame> game_with_discs(Bitboard yours, Bitboard aldens, std::optional<Side> stated,
                                      std::optional<Side> captioned) {
    const int your_lead = std::popcount(yours) - std::popcount(aldens);
    const Side leader = your_lead > 0 ? Side::Gold : Side::Red;
    const std::optional<Side> shown = your_lead == 0 ? captioned : leader;
    if (shown && stated && shown != stated && std::abs(your_lead) <= 1) {
        return Error{ErrorKind::ImpossibleGrid,
                     fmt::format("--first {} contradicts the grid, whose {} that {} opened",
                                 name_of(*stated),
                                 your_lead == 0 ? "status line says" : "numbers of discs say",
                                 name_of(*shown))};
    }
    const Side first = shown.value_or(stated.value_or(Side::Gold));
    Result<AnnotatedGame> record = opened_by(first, yours, aldens);
    Result<AnnotatedGame> reversed = opened_by(other(first), yours, aldens);
    if (!reversed) {
        return record;
    }
    const bool is_opener_known = shown || stated;
    if (record && !is_opener_known) {
        return AnnotatedGame{.game = record->game, .has_history = false, .first_is_guess = true};
    }
    if (record) {
        return record;
    }
    if (!is_opener_known) {
        return reversed;  // The way that the discs are stacked shows who opened.
    }
    return Error{ErrorKind::ImpossibleGrid,
                 fmt::format("{}, if {} opened; it fits --first {}", record.error().message,
                             name_of(first), name_of(other(first)))};
}

}  // namespace fourinarow
