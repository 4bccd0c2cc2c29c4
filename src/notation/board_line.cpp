// Grids on one line: Kaggle ConnectX boards, tensors, UCI Connect-4 rows and FEN.
#include <algorithm>
#include <array>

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
    return symbols[(discs_of(Side::Gold, game.position(), Side::Gold) & bit_of(square)) != 0 ? 1
                                                                                             : 2];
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
/// writes `-` for -1. A board that was multiplied by -1 has `-0` for 0.
std::string leading_cells(const std::vector<std::string_view>& parts, std::string_view symbols) {
    std::string cells;
    for (const std::string_view part : parts) {
        const std::string_view whole =
            without_zero_fraction(part.substr(0, part.size() - (part.ends_with('.') ? 1 : 0)));
        const std::string_view cell = whole == "-0" ? "0" : whole;
        if ((cell.size() != 1 && cell != "-1") || cell == "-" || !contains(symbols, cell.front())) {
            break;
        }
        cells += cell.front();
    }
    return cells;
}

/// Like `reach_cells`, but if only `other_disc` can have opened, he did. He is then Alden, as he
/// would be in a picture.
DropList reach_with_either_opener(std::string_view cells, char usual_disc, char other_disc,
                                  CellOrder order) {
    DropList usual = reach_cells(cells, usual_disc, other_disc, order);
    if (!usual.error) {
        return usual;
    }
    DropList reversed = reach_cells(cells, other_disc, usual_disc, order);
    reversed.first = Side::Red;
    const bool leads =
        std::ranges::count(cells, other_disc) > std::ranges::count(cells, usual_disc);
    return !reversed.error || leads ? reversed : usual;
}

/// For a board whose discs may be written as `mover`, for the side to move, and as `waiter`. If
/// `waiter` has more, he opened, but that does not say which side he is.
DropList reach_from_movers_view(std::string_view cells, char mover, char waiter, CellOrder order) {
    return std::ranges::count(cells, waiter) > std::ranges::count(cells, mover)
               ? reach_cells(cells, waiter, mover, order)
               : reach_with_either_opener(cells, mover, waiter, order);
}

/// Finds moves that lead to the `cells` of a FEN. `mover` is `r`, `y`, or empty if it is not given.
DropList reach_fen(std::string_view cells, std::string_view mover) {
    const auto red_lead = std::ranges::count(cells, 'r') - std::ranges::count(cells, 'y');
    if (red_lead == 0 && mover == "y") {
        DropList list = reach_cells(cells, 'y', 'r', CellOrder::RowsFromTop);
        list.first = Side::Red;
        return list;
    }
    if (red_lead == 0 && mover == "r") {
        return reach_cells(cells, 'r', 'y', CellOrder::RowsFromTop);
    }
    DropList list = reach_with_either_opener(cells, 'r', 'y', CellOrder::RowsFromTop);
    if (!list.error && mover == (red_lead > 0 ? "r" : "y")) {
        return no_grid(fmt::format("{0} has more discs, so it cannot be {0} to move", mover),
                       ErrorKind::ImpossibleGrid);
    }
    return list;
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

/// Whether the brackets of `text` make `outer` lists, each of which holds `inner` lists. They may
/// be the one member of a batch, which adds a pair of brackets round them all.
bool is_nested_as(std::string_view text, std::size_t outer, std::size_t inner) {
    std::string brackets(text);
    std::erase_if(brackets, [](char c) { return !is_among(c, "[]"); });
    std::string expected;
    for (std::size_t list = 0; list < outer; ++list) {
        expected += '[';
        for (std::size_t member = 0; member < inner; ++member) {
            expected += "[]";
        }
        expected += ']';
    }
    return brackets == '[' + expected + ']' || brackets == "[[" + expected + "]]";
}

/// The lists of `tensor([[1., 0.]], device='cuda:0')`, as PyTorch and NumPy print them. Any other
/// text is unchanged.
std::string_view without_type_name(std::string_view text) {
    const std::size_t end = text.rfind(']');
    return is_printed_tensor(text) && end != std::string_view::npos
               ? text.substr(0, end + 1).substr(text.find('['))
               : text;
}

/// Lays two planes of 42 flags over each other. A disc is written as the number of its plane.
Result<std::string> overlaid(std::string_view plane_0, std::string_view plane_1) {
    std::string cells(square_count, '.');
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (plane_0[at] == '1' && plane_1[at] == '1') {
            return Error{ErrorKind::BadGrid,
                         fmt::format("square {} holds a disc in both planes", at + 1)};
        }
        if (plane_0[at] != plane_1[at]) {
            cells[at] = plane_0[at] == '1' ? '0' : '1';
        }
    }
    return cells;
}

/// Reads 6 by 7 by 2, as PettingZoo has it. Plane 0 is always the side to move.
DropList read_planes_last(std::string_view text) {
    const std::string flags = leading_cells(split(text, cell_separators), "01");
    if (flags.size() != std::size_t{2} * square_count ||
        !is_nested_as(text, row_count, column_count)) {
        return no_grid("an observation must be six rows of seven pairs of 0 or 1");
    }
    std::array<std::string, 2> planes;
    for (std::size_t at = 0; at < flags.size(); ++at) {
        planes.at(at % 2) += flags[at];
    }
    const Result<std::string> cells = overlaid(planes[0], planes[1]);
    if (!cells) {
        return no_grid(cells.error().message);
    }
    const auto lead = std::ranges::count(*cells, '1') - std::ranges::count(*cells, '0');
    if (lead < 0) {
        return no_grid("plane 0 has more discs than plane 1, so it cannot be the side to move",
                       ErrorKind::ImpossibleGrid);
    }
    return lead == 0 ? reach_cells(*cells, '0', '1', CellOrder::RowsFromTop)
                     : reach_cells(*cells, '1', '0', CellOrder::RowsFromTop);
}

/// Reads 2 or 3 by 6 by 7. A third plane tells what the first two already show, such as the empty
/// squares or the turn, and programs differ in which. It is not read.
DropList read_planes_first(std::string_view text, std::size_t planes) {
    const std::string flags = leading_cells(split(text, cell_separators), "01");
    if (flags.size() < std::size_t{2} * square_count || !is_nested_as(text, planes, row_count)) {
        return no_grid("each plane of discs must be six rows of seven squares, which are 0 or 1");
    }
    const Result<std::string> cells = overlaid(flags, flags.substr(square_count));
    DropList list = cells ? reach_from_movers_view(*cells, '0', '1', CellOrder::RowsFromTop)
                          : no_grid(cells.error().message);
    if (list.error && planes == 3) {
        list.error->message += " (planes 0 and 1 must be the discs)";
    }
    return list;
}

}  // namespace

bool is_printed_tensor(std::string_view text) {
    return text.starts_with("tensor([") || text.starts_with("array([");
}

std::optional<DropList> read_tensor(std::string_view text, Spelling /*spelling*/) {
    using Sizes = std::vector<std::size_t>;
    constexpr int fewest_lists = 2 * row_count + 1;
    if (std::ranges::count(text, '[') < fewest_lists) {
        return std::nullopt;
    }
    const std::string_view lists = without_type_name(text);
    const Sizes sizes = list_sizes(lists);
    if (sizes == Sizes(square_count, 2)) {
        return read_planes_last(lists);
    }
    const std::size_t planes = sizes.size() / row_count;
    if ((planes == 2 || planes == 3) && sizes == Sizes(planes * row_count, column_count)) {
        return read_planes_first(lists, planes);
    }
    return std::nullopt;
}

/// Reads 42 of 0, 1 and 2 (or -1), written as a run, a list, six lists of seven or seven of six.
std::optional<DropList> read_kaggle_board(std::string_view text, Spelling /*spelling*/) {
    const bool is_run = text.size() >= more_than_any_game &&
                        text.find_first_not_of("012") == std::string_view::npos;
    if (is_run && text.size() == square_count) {
        return reach_with_either_opener(text, '1', '2', CellOrder::RowsFromTop);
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
    return contains(cells, '-') ? reach_from_movers_view(cells, '1', '-', order)
                                : reach_with_either_opener(cells, '1', '2', order);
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
    return reach_with_either_opener(cells, 'x', 'o', CellOrder::ColumnsFromBottom);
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
    return reach_fen(cells, mover);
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
