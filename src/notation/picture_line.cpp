#include "notation/picture_line.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <set>

#include "fourinarow/position.hpp"
#include "util/ranges.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

using Symbols = std::u32string;
using SymbolView = std::u32string_view;

constexpr char32_t bar = '|';
constexpr char32_t blank = ' ';
constexpr char32_t frame = '+';
/// What may stand round a square or between two. Where it is a cell's only content, it is a disc.
constexpr SymbolView padding = U" ()[]{}<>,;:\"'`";

bool has(SymbolView symbols, char32_t wanted) {
    return symbols.find(wanted) != SymbolView::npos;
}

bool has_only(SymbolView symbols, SymbolView allowed) {
    return symbols.find_first_not_of(allowed) == SymbolView::npos;
}

Symbols without(SymbolView unwanted, SymbolView symbols) {
    Symbols kept(symbols);
    std::erase_if(kept, [&](char32_t c) { return has(unwanted, c); });
    return kept;
}

/// What is left with no padding, bars or frame.
Symbols marks_in(SymbolView symbols) {
    return without(U"|+", without(padding, symbols));
}

char32_t symbol_of(char32_t c) {
    // The first of each stands for the rest.
    for (const SymbolView alike :
         {U"XxGg●🟡🟨💛🔵🟦💙🔷", U"Yy", U"OoRr◉○🔴🟥❤⭕", U".·",
          U"⚪⬜◻◽▫🤍", U"⚫⬛◼◾▪🖤", U"-_", U"|│┃║", U" \t", U"+=~/\\^"}) {
        if (has(alike, c)) {
            return alike.front();
        }
    }
    return c >= U'─' && c <= U'▟' ? frame : c;
}

/// The one symbol that a word such as `-1`, `2.`, `None` or `:red_circle:` stands for.
std::optional<char32_t> symbol_of_word(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> colours = {
        {{"red", symbol::aldens},
         {"yellow", symbol::yours},
         {"blue", symbol::yours},
         {"white", symbol::white},
         {"black", symbol::black}}};
    if (word.size() > 3 && word.front() == ':' && word.back() == ':' && is_letter(word[1])) {
        const auto* named = ranges::find_if(colours, [&](const auto& colour) {
            return ranges::count(split(word, ":_"), colour.first) > 0;
        });
        constexpr char32_t private_use =
            0xF0000;  // One that we do not know is still told from others.
        return named != colours.end()
                   ? named->second
                   : private_use +
                         static_cast<char32_t>(std::hash<std::string_view>()(word) % 0xFFFE);
    }
    const std::string_view number =
        without_zero_fraction(word.substr(0, word.size() - (word.ends_with('.') ? 1 : 0)));
    if (number == "-1" || number == "-0") {
        return number == "-1" ? symbol::minus_one : '0';
    }
    if (word == "None" || word == "null") {
        return symbol::dot;
    }
    return number.size() == 1 && is_digit(number.front()) ? std::optional<char32_t>(number.front())
                                                          : std::nullopt;
}

Symbols symbols_in(std::string_view line) {
    Symbols symbols;
    while (!line.empty()) {
        const bool starts_word = line.front() == ':' || symbols.empty() || symbols.back() == bar ||
                                 has(padding, symbols.back());
        const std::size_t end = line.front() == ':'
                                    ? line.substr(0, 64).find(':', 1) + 1
                                    : line.substr(0, 64).find_first_of(" \t,;|[]()");
        const std::optional<char32_t> whole =
            starts_word ? symbol_of_word(line.substr(0, end)) : std::nullopt;
        symbols += whole ? *whole : symbol_of(take_code_point(line));
        line.remove_prefix(whole ? std::min(end, line.size()) : 0);
    }
    // In a line with too many cells, stars beside a disc mark it, as `show` does.
    const auto is_marked = [](char32_t a, char32_t b) {
        return (a == '*' && has(U"XYO", b)) || (b == '*' && has(U"XYO", a));
    };
    const bool has_marks =
        std::adjacent_find(symbols.begin(), symbols.end(), is_marked) != symbols.end();
    if (has_marks && (marks_in(symbols).size() > column_count || ranges::count(symbols, bar) > 2)) {
        std::replace(symbols.begin(), symbols.end(), U'*', blank);
    }
    return symbols;
}

/// Of a cell with nothing else: `( )` and `:-:` are empty, and `:` is not. A pair such as `()` may
/// be either, as a star may.
char32_t symbol_of_padding(SymbolView cell) {
    const Symbols marks = without(U" ", cell);
    if (marks.empty() || has(marks, symbol::dash) || cell.find(marks) == SymbolView::npos) {
        return symbol::dash;
    }
    return marks.size() == 1 ? marks.front() : '*';
}

/// Seven cells with `separator` between, where a blank is a square too.
std::optional<Symbols> separated_cells(SymbolView symbols, char32_t separator) {
    if (ranges::count(symbols, separator) != column_count - 1) {
        return std::nullopt;
    }
    Symbols cells;
    for (int column = 0; column < column_count; ++column) {
        const SymbolView cell = symbols.substr(0, symbols.find(separator));
        symbols.remove_prefix(std::min(cell.size() + 1, symbols.size()));
        const Symbols content = without(U"-", without(padding, cell));
        if (content.size() > 1) {
            return std::nullopt;
        }
        cells += content.empty() ? symbol_of_padding(cell) : content.front();
    }
    return cells;
}

/// A row, a column or a whole grid whose cells each stand in a `pair` of marks, as in `[ ][X]` and
/// `'', 'X'`. Outside them stands at most a row's number.
std::optional<Symbols> enclosed_cells(SymbolView symbols, SymbolView pair) {
    Symbols cells;
    Symbols outside;
    for (std::size_t open = symbols.find(pair[0]); open != SymbolView::npos;
         open = symbols.find(pair[0])) {
        const std::size_t close = symbols.find(pair[1], open + 1);
        const Symbols content = without(U" ", symbols.substr(open + 1, close - open - 1));
        if (close == SymbolView::npos || content.size() > 1) {
            return std::nullopt;
        }
        cells += content.empty() ? symbol::dot : content.front();
        outside += symbols.substr(0, open);
        symbols.remove_prefix(close + 1);
    }
    outside = marks_in(outside.append(symbols));
    const bool fits =
        cells.size() == column_count || cells.size() == row_count || cells.size() == square_count;
    return fits && outside.size() <= 1 && has_only(outside, U"0123456") ? std::optional(cells)
                                                                        : std::nullopt;
}

/// Seven evenly spaced cells, where a blank is a square too.
std::optional<Symbols> spaced_cells(SymbolView symbols) {
    const std::size_t pitch = (symbols.size() + 1) / column_count;
    const std::size_t span = (column_count - 1) * pitch + 1;
    if (symbols.size() < column_count || span > symbols.size() || has(symbols, symbol::dash)) {
        return std::nullopt;
    }
    Symbols cells;
    for (std::size_t column = 0; column < column_count; ++column) {
        const char32_t cell = symbols[(symbols.size() - span) / 2 + column * pitch];
        cells += cell == blank ? symbol::dash : cell;
    }
    return without(U"-", without(padding, cells)) == without(padding, symbols)
               ? std::optional(cells)
               : std::nullopt;
}

Symbols cells_of(SymbolView symbols, std::size_t& spaced_width) {
    const auto bars = ranges::count(symbols, bar);
    bool is_framed = false;
    if (bars == 2 || bars == column_count + 1) {
        // Outside the frame stands at most a row's name.
        const SymbolView inside =
            symbols.substr(0, symbols.rfind(bar)).substr(symbols.find(bar) + 1);
        is_framed = without(U"0123456789ABCDEFabcdef", marks_in(symbols)).size() ==
                    without(U"0123456789ABCDEFabcdef", marks_in(inside)).size();
        symbols = is_framed ? inside : symbols;
    }
    const Symbols marks = marks_in(symbols);
    std::optional<Symbols> cells = separated_cells(symbols, bar);
    for (const SymbolView pair : {U"''", U"\"\"", U"[]", U"()"}) {
        cells = cells ? cells : enclosed_cells(symbols, pair);
    }
    if (cells || marks.size() >= column_count) {
        return cells.value_or(marks);
    }
    if (is_framed) {
        cells = spaced_cells(symbols);
        spaced_width = cells ? symbols.size() : 0;
        return cells.value_or(marks);
    }
    // Beside a mark for empty or a bracket, a spare comma is no cell of a spreadsheet.
    const bool may_be_csv = symbols.find_first_of(U".0-⚪⚫[(") == SymbolView::npos;
    return may_be_csv ? separated_cells(symbols, has(symbols, ';') ? ';' : ',').value_or(marks)
                      : marks;
}

}  // namespace

PictureLine read_picture_line(std::string_view line) {
    using Kind = PictureLine::Kind;
    const std::string plain = plain_text(without_colour_codes(line));
    const std::string_view text = trim(plain);
    const bool is_comment = text.starts_with('#') || text.starts_with("```");
    const Symbols symbols = symbols_in(is_comment ? text.substr(1) : text);
    std::size_t spaced_width = 0;
    const Symbols cells = cells_of(symbols, spaced_width);
    const Symbols strangers = without(symbol::known, cells);
    const std::size_t kinds_of_stranger = std::set(strangers.begin(), strangers.end()).size();
    Kind kind = Kind::Row;
    if (has_only(without(U"-", cells), U"*") && (!has(cells, '*') || !has(cells, symbol::dash))) {
        kind =
            cells.size() == column_count && !has(symbols, frame) ? Kind::RuleOrRow : Kind::Border;
    } else if (const Symbols names = without(U"-", cells);
               names == U"1234567" || names == U"0123456" || names == U"abcdefX" ||
               names == U"ABCDEFX" ||
               (cells.size() < row_count && !has(symbols, bar) && has_only(cells, U"012"))) {
        kind = Kind::Border;
    } else if (kinds_of_stranger > 2 || (kinds_of_stranger > 0 && cells.size() < column_count) ||
               (kinds_of_stranger == 1 && strangers == cells)) {
        kind = Kind::Caption;
    }
    return {kind, cells, is_comment, spaced_width};
}

}  // namespace fourinarow
