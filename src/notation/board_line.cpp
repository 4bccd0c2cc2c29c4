#include "notation/board_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/reach.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

enum class CellOrder : std::uint8_t { RowsFromTop, ColumnsFromBottom };

/// No game has this many moves in the three columns that a board's symbols could name.
constexpr std::size_t more_than_any_game = 3 * row_count + 1;

Error bad_board(std::string message) {
    return {ErrorKind::BadGrid, std::move(message)};
}

/// `cells` are 42 symbols, of which `opener` and `second` are discs.
Result<Game> reach_cells(std::string_view cells, char opener, char second, CellOrder order) {
    Bitboard openers = 0;
    Bitboard seconds = 0;
    int index = 0;
    for (const char cell : cells) {
        const Square square =
            order == CellOrder::RowsFromTop
                ? Square{Column::at(index % column_count), row_count - 1 - index / column_count}
                : Square{Column::at(index / row_count), index % row_count};
        openers |= cell == opener ? bit_of(square) : 0;
        seconds |= cell == second ? bit_of(square) : 0;
        ++index;
    }
    return reach(openers, seconds);
}

/// The leading `parts` that are each one of `symbols`, joined.
std::string leading_cells(const std::vector<std::string_view>& parts, std::string_view symbols) {
    std::string cells;
    for (const std::string_view part : parts) {
        const std::string_view cell = without_zero_fraction(part);
        if (cell.size() != 1 || !contains(symbols, cell.front())) {
            break;
        }
        cells += cell.front();
    }
    return cells;
}

Result<Game> read_kaggle(std::string_view cells, const std::vector<std::string_view>& parts) {
    if (cells.size() < std::min<std::size_t>(parts.size(), square_count)) {
        return bad_board(fmt::format("square {} of this Kaggle board is {}; use 0, 1 or 2",
                                     cells.size() + 1, quote(parts[cells.size()])));
    }
    if (parts.size() != square_count) {
        return bad_board(fmt::format("a Kaggle board has 42 squares, not {}", parts.size()));
    }
    return reach_cells(cells, '1', '2', CellOrder::RowsFromTop);
}

Result<Game> read_uci(std::string_view cells, const std::vector<std::string_view>& parts) {
    if (cells.size() != square_count || parts.size() > square_count + 1) {
        return bad_board(fmt::format(
            "a UCI row has 42 squares (x, o or b) and perhaps a label, not {} squares in {} fields",
            cells.size(), parts.size()));
    }
    return reach_cells(cells, 'x', 'o', CellOrder::ColumnsFromBottom);
}

Result<std::string> fen_cells(std::string_view placement) {
    const std::vector<std::string_view> rows = split(placement, "/");
    if (rows.size() != row_count) {
        return bad_board(fmt::format("a FEN has 6 rows, not {}", rows.size()));
    }
    std::string cells;
    for (const std::string_view row : rows) {
        const std::size_t before = cells.size();
        for (const char symbol : row) {
            cells.append(is_digit(symbol) ? static_cast<std::size_t>(symbol - '0') : 1U,
                         is_digit(symbol) ? '.' : symbol);
        }
        if (cells.size() - before != column_count ||
            row.find_first_not_of("ry1234567") != std::string_view::npos) {
            return bad_board(fmt::format(
                "the FEN row {} is not 7 squares; use r, y and digits for empty ones", quote(row)));
        }
    }
    return cells;
}

Result<Game> read_fen(std::string_view text) {
    const std::vector<std::string_view> parts = split(text);
    const Result<std::string> cells = fen_cells(parts.front());
    if (!cells) {
        return cells.error();
    }
    if ((parts.size() > 1 && parts[1] != "r" && parts[1] != "y") ||
        (parts.size() > 2 && !is_digits(parts[2])) || parts.size() > 3) {
        return bad_board("a FEN ends with the side to move, r or y, and perhaps a move number");
    }
    Result<Game> game = reach_cells(*cells, 'r', 'y', CellOrder::RowsFromTop);
    if (game && parts.size() > 1 && (parts[1] == "r") != (game->size() % 2 == 0)) {
        return Error{
            ErrorKind::ImpossibleGrid,
            fmt::format("the numbers of discs say that it is not {} to move; r opens", parts[1])};
    }
    return game;
}

}  // namespace

std::optional<Result<Game>> read_board_line(std::string_view text) {
    const std::string lower = keyword(text);
    if (std::count(lower.begin(), lower.end(), '/') >= 3 && !contains(lower, ':') &&
        !contains(lower, '?')) {
        return read_fen(lower);
    }
    const std::vector<std::string_view> parts = split(lower, " \t\r\n,;[]()\"'");
    if (const std::string cells = leading_cells(parts, "012"); cells.size() >= more_than_any_game) {
        return read_kaggle(cells, parts);
    }
    if (const std::string cells = leading_cells(parts, "xob"); cells.size() >= more_than_any_game) {
        return read_uci(cells, parts);
    }
    return std::nullopt;
}

}  // namespace fourinarow
