// One position on one line, to and from text. docs/formats.md lists the notations.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/annotated_game.hpp"
#include "game/drop.hpp"

namespace fourinarow {

/// How the empty grid is printed.
inline constexpr std::string_view empty_game_name = "start";

/// The most bytes in one position, line, record or array element.
inline constexpr std::size_t text_limit = std::size_t{64} * 1024;

inline Error too_long_error() {
    return {ErrorKind::TooLong, "too long: a line, record or array element may have up to 64 KiB"};
}

/// Where a position was written, which affects what it may mean.
enum class Storage : std::uint8_t {
    Line,        ///< On a line of its own, where `4453 2` may be a position and a score.
    Text,        ///< In a field that holds nothing else, so `44 53` is one game.
    QuotedCell,  ///< In a quoted cell of a table, where a game may be shown as `443.534.441`.
    Cell,        ///< In a cell with no quotes, which a spreadsheet may also have rounded.
    Squares,     ///< In 42 cells of a table, where 1 is always your disc.
    Number,      ///< In JSON with no quotes: a number, or else a list, an object or a literal.
};

struct Spelling {
    Numbering numbering = Numbering::FromOne;
    Storage storage = Storage::Line;
};

/// The moves that `text` gives in any notation. They are not checked against the rules.
DropList read_drops(std::string_view text, Spelling spelling);

/// The game that `list` plays from the empty grid, or its first fault.
Result<AnnotatedGame> game_of(const DropList& list, Numbering numbering);

/// The legal game that `text` gives in any notation, or its first fault.
Result<AnnotatedGame> read_position(std::string_view text, Spelling spelling);

/// Whether `text` was meant as a position, legal or not. It takes `4458` and leaves `Feb`.
bool resembles_position(std::string_view text, Numbering numbering);

/// Whether `word` is written as a name is, like `Feb`. Moves in letters are all of one case.
bool is_capitalised(std::string_view word);

/// Whether `text` is written as one move, legal or not: `4`, `9`, `d` or `d1`.
bool is_single_move(std::string_view text);

/// The digits of `game`, or `start`.
std::string move_string(const Game& game, Numbering numbering);

/// `text` without its comment, which starts at a `#` that follows a space or a tab.
std::string_view without_comment(std::string_view text);

struct NotationWriter {
    std::string_view name;
    /// Appends text that reads back as the same grid, with no line break.
    void (*write)(std::string& out, const Game& game, Numbering numbering);
    bool lists_moves;  ///< False if the notation gives only the grid.
};

std::span<const NotationWriter> notation_writers();

/// Reads moves as digits, letters, squares or numbered turns, and in no other notation.
DropList read_move_list(std::string_view text, Spelling spelling);

/// Reads nested lists with a plane for each side: 6 by 7 by 2, or else 2 or 3 by 6 by 7. Returns
/// nothing for other text.
std::optional<DropList> read_tensor(std::string_view text, Spelling spelling);

/// Whether `text` starts as PyTorch or NumPy prints a tensor.
bool is_printed_tensor(std::string_view text);

/// If `text` stands in a pair of quotes or brackets that do not also appear inside it, the inside.
std::optional<std::string_view> inside_pair(std::string_view text);

}  // namespace fourinarow
