// Grids on one line: Kaggle ConnectX boards, PettingZoo observations, UCI Connect-4 rows and FEN.
#include <algorithm>

#include <fmt/format.h>

#include "game/reach.hpp"
#include "notation/position.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// A board's three symbols could also be the names of three columns. This many cannot be moves,
/// because three columns do not hold them.
constexpr std::size_t more_than_any_game = 3 * row_count + 1;
constexpr std::string_view cell_separators = " \t\r\n,;[]()\"'";

DropList no_grid(std::string message, ErrorKind kind = ErrorKind::BadGrid) {
    return {.error = Error{kind, std::move(message)}, .has_history = false};
}

/// The three `symbols` stand for an empty square, the opener's disc and the other side's disc.
char symbol_at(Square square, const Game& game, std::string_view symbols) {
    if ((game.position().occupied() & bit_of(square)) == 0) {
        return symbols[0];
    }
    return symbols[(discs_of(Side::Gold, game, Side::Gold) & bit_of(square)) != 0 ? 1 : 2];
}

void write_cells(std::string& out, const Game& game, std::string_view symbols, CellOrder order) {
    const std::size_t start = out.size();
    out.append(2 * square_count - 1, ',');
    for (int index = 0; index < square_count; ++index) {
        out[start + 2 * static_cast<std::size_t>(index)] =
            symbol_at(square_at(index, order), game, symbols);
    }
}

/// Finds moves that lead to a grid of 42 `cells`, in which `opener` and `second` are the discs.
DropList reach_cells(std::string_view cells, char opener, char second, CellOrder order) {
    Bitboard openers = 0;
    Bitboard seconds = 0;
    int index = 0;
    for (const char cell : cells) {
        const Square square = square_at(index, order);
        openers |= cell == opener ? bit_of(square) : 0;
        seconds |= cell == second ? bit_of(square) : 0;
        ++index;
    }

    const Result<Game> game = reach(openers, seconds);
    if (!game) {
        return no_grid(game.error().message, game.error().kind);
    }
    DropList list{.has_history = false};
    for (int move = 0; move < game->size(); ++move) {
        list.drops.push_back({game->move(move), std::nullopt});
    }
    return list;
}

/// Joins `parts` for as long as each is one of `symbols`. It takes `1.0` and `1.` for `1`, and
/// writes `-` for -1.
std::string leading_cells(const std::vector<std::string_view>& parts, std::string_view symbols) {
    std::string cells;
    for (const std::string_view part : parts) {
        const std::string_view cell =
            without_zero_fraction(part.substr(0, part.size() - (part.ends_with('.') ? 1 : 0)));
        if ((cell.size() != 1 && cell != "-1") || cell == "-" || !contains(symbols, cell.front())) {
            break;
        }
        cells += cell.front();
    }
    return cells;
}

/// The number of cells in each innermost list.
std::vector<std::size_t> list_sizes(std::string_view text) {
    std::vector<std::size_t> sizes;
    for (const std::string_view list : split(text, "[]()")) {
        if (const std::size_t size = split(list, cell_separators).size(); size > 0) {
            sizes.push_back(size);
        }
    }
    return sizes;
}

/// Whether the brackets of `text` make six lists, each of which holds seven lists.
bool is_nested_as_observation(std::string_view text) {
    std::string brackets(text);
    std::erase_if(brackets, [](char c) { return !is_among(c, "[]"); });
    std::string expected;
    for (int row = 0; row < row_count; ++row) {
        expected += "[[][][][][][][]]";
    }
    return brackets == '[' + expected + ']';
}

}  // namespace

/// Each square is a pair of flags. The first marks a disc of the side to move, and the second a
/// disc of the other side. The top row comes first.
std::optional<DropList> read_observation(std::string_view text, Spelling /*spelling*/) {
    if (std::ranges::count(text, '[') <= square_count ||
        list_sizes(text) != std::vector<std::size_t>(square_count, 2)) {
        return std::nullopt;
    }
    const std::string flags = leading_cells(split(text, cell_separators), "01");
    if (flags.size() != std::size_t{2} * square_count || !is_nested_as_observation(text)) {
        return no_grid("an observation must be six rows of seven pairs of 0 or 1");
    }
    constexpr char mover = 'm';
    constexpr char waiter = 'w';
    std::string cells(square_count, '.');
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const std::string pair = flags.substr(2 * at, 2);
        if (pair == "11") {
            return no_grid(
                fmt::format("square {} of this observation holds a disc of each side", at + 1));
        }
        if (pair != "00") {
            cells[at] = pair == "10" ? mover : waiter;
        }
    }
    const auto lead = std::ranges::count(cells, waiter) - std::ranges::count(cells, mover);
    if (lead < 0) {
        return no_grid("plane 0 has more discs than plane 1, so it cannot be the side to move",
                       ErrorKind::ImpossibleGrid);
    }
    return lead == 0 ? reach_cells(cells, mover, waiter, CellOrder::RowsFromTop)
                     : reach_cells(cells, waiter, mover, CellOrder::RowsFromTop);
}

/// Reads 42 of 0, 1 and 2 (or -1), written as a run, a list, six lists of seven or seven of six.
std::optional<DropList> read_kaggle_board(std::string_view text, Spelling /*spelling*/) {
    const bool is_run = text.size() >= more_than_any_game &&
                        text.find_first_not_of("012") == std::string_view::npos;
    if (is_run && text.size() == square_count) {
        return reach_cells(text, '1', '2', CellOrder::RowsFromTop);
    }
    if (is_run && text.starts_with(std::string(row_count + 1, '0'))) {
        return no_grid(fmt::format("a Kaggle board has 42 squares, not {}", text.size()));
    }
    const std::vector<std::string_view> parts = split(text, cell_separators);
    const std::string cells = leading_cells(parts, "012-");
    if (cells.size() < more_than_any_game) {
        return std::nullopt;
    }
    if (cells.size() < std::min<std::size_t>(parts.size(), square_count)) {
        return no_grid(fmt::format("square {} of this Kaggle board is {}; use 0, 1 or 2",
                                   cells.size() + 1, quote(parts[cells.size()])));
    }
    const std::vector<std::size_t> sizes = list_sizes(text);
    const bool is_in_columns = sizes == std::vector<std::size_t>(column_count, row_count);
    if (parts.size() != square_count) {
        return no_grid(fmt::format("a Kaggle board has 42 squares, not {}", parts.size()));
    }
    if (sizes.size() > 1 && !is_in_columns &&
        sizes != std::vector<std::size_t>(row_count, column_count)) {
        return no_grid("nested lists must be six rows of seven squares, or seven columns of six");
    }
    if (contains(cells, '2') && contains(cells, '-')) {
        return no_grid("this board has both 2 and -1; use one of them for the second side");
    }
    const CellOrder order = is_in_columns ? CellOrder::ColumnsFromBottom : CellOrder::RowsFromTop;
    // Programs that use -1 often write the side to move as 1, whoever opened.
    if (std::ranges::count(cells, '-') > std::ranges::count(cells, '1')) {
        return reach_cells(cells, '-', '1', order);
    }
    return reach_cells(cells, '1', contains(cells, '-') ? '-' : '2', order);
}

std::optional<DropList> read_uci_row(std::string_view text, Spelling /*spelling*/) {
    const std::string lower = keyword(text);
    const std::vector<std::string_view> parts = split(lower, cell_separators);
    const std::string cells = leading_cells(parts, "xob");
    if (cells.size() < more_than_any_game) {
        return std::nullopt;
    }
    if (cells.size() != square_count || parts.size() > square_count + 1) {
        return no_grid(fmt::format(
            "a UCI row has 42 squares (x, o or b) and perhaps a label, not {} squares in {} fields",
            cells.size(), parts.size()));
    }
    return reach_cells(cells, 'x', 'o', CellOrder::ColumnsFromBottom);
}

std::optional<DropList> read_fen(std::string_view text, Spelling /*spelling*/) {
    if (std::ranges::count(text, '/') < 3 || contains(text, ':') || contains(text, '?')) {
        return std::nullopt;
    }
    const std::string lower = keyword(text);
    const std::vector<std::string_view> parts = split(lower);
    const std::vector<std::string_view> rows = split(parts.front(), "/");
    if (rows.size() != row_count) {
        return no_grid(fmt::format("a FEN has 6 rows, not {}", rows.size()));
    }
    std::string cells;
    for (const std::string_view row : rows) {
        const std::size_t before = cells.size();
        for (const char symbol : row) {
            if (is_digit(symbol)) {
                cells.append(static_cast<std::size_t>(symbol - '0'), '.');
            } else {
                cells += symbol;
            }
        }
        if (cells.size() - before != column_count ||
            row.find_first_not_of("ry1234567") != std::string_view::npos) {
            return no_grid(fmt::format(
                "the FEN row {} is not 7 squares; use r, y and digits for empty ones", quote(row)));
        }
    }

    const std::string_view mover = parts.size() > 1 ? parts[1] : "";
    const bool has_bad_mover = !mover.empty() && mover != "r" && mover != "y";
    const bool has_bad_number = parts.size() > 2 && !is_digits(parts[2]);
    if (has_bad_mover || has_bad_number || parts.size() > 3) {
        return no_grid("a FEN ends with the side to move, r or y, and perhaps a move number");
    }
    DropList list = reach_cells(cells, 'r', 'y', CellOrder::RowsFromTop);
    const std::string_view mover_by_discs = list.drops.size() % 2 == 0 ? "r" : "y";
    if (!list.error && !mover.empty() && mover != mover_by_discs) {
        return no_grid(
            fmt::format("by the numbers of discs it is not {} to move; in a FEN, r moves first",
                        mover),
            ErrorKind::ImpossibleGrid);
    }
    return list;
}

void write_kaggle_board(std::string& out, const Game& game, Numbering /*numbering*/) {
    out += '[';
    write_cells(out, game, "012", CellOrder::RowsFromTop);
    out += ']';
}

void write_uci_row(std::string& out, const Game& game, Numbering /*numbering*/) {
    write_cells(out, game, "bxo", CellOrder::ColumnsFromBottom);
}

void write_fen(std::string& out, const Game& game, Numbering /*numbering*/) {
    for (int row = row_count - 1; row >= 0; --row) {
        for (const Column column : all_columns) {
            const char symbol = symbol_at({column, row}, game, "1ry");
            if (symbol == '1' && column.index() > 0 && is_digit(out.back())) {
                ++out.back();
            } else {
                out += symbol;
            }
        }
        out += row > 0 ? '/' : ' ';
    }
    out += game.size() % 2 == 0 ? 'r' : 'y';
}

}  // namespace fourinarow
