// One position on one line, to and from text. docs/formats.md lists the notations.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/drop.hpp"
#include "game/game_record.hpp"

namespace fourinarow {

/// How the empty grid is printed.
inline constexpr std::string_view empty_game_name = "start";

/// The most bytes in one position, line, record or array element.
inline constexpr std::size_t text_limit = std::size_t{64} * 1024;

inline Error too_long_error() {
    return {ErrorKind::TooLong, "too long: a line, record or array element may have up to 64 KiB"};
}

/// Where a position was written, which bears on what it may mean.
enum class Storage : std::uint8_t {
    Line,        ///< On its own, where `4453 2` may be a position and a score.
    Text,        ///< In a field that holds nothing else, so any grouping is one game.
    QuotedCell,  ///< The same in a table, where a number may be shown as `443.534.441`.
    Cell,        ///< The same with no quotes, so it may have been rounded.
    Number,      ///< In JSON with no quotes.
};

struct Spelling {
    Numbering numbering = Numbering::FromOne;
    Storage storage = Storage::Line;
};

/// The moves that `text` gives in any notation, played or not.
DropList read_drops(std::string_view text, Spelling spelling);

Result<GameRecord> read_position(std::string_view text, Spelling spelling);

/// Whether `text` was meant as a position, legal or not, and so is no title or name.
bool resembles_position(std::string_view text, Numbering numbering);

/// Whether `text` is written as one move, be it legal or not: `4`, `9`, `d` or `d1`.
bool is_single_move(std::string_view text);

/// The digits of `game`, or `start`.
std::string move_string(const Game& game, Numbering numbering);

/// `text` up to a `#` that follows a blank.
std::string_view without_comment(std::string_view text);

/// A notation's reader. It is given tidy text with nothing round it, and returns nothing if that
/// is written in some other way.
using Notation = std::optional<DropList>(std::string_view text, Spelling spelling);

/// A notation's writer. It appends one line, unended, that reads back as the same grid.
using Writing = void(std::string& out, const Game& game, Numbering numbering);

struct NotationWriter {
    std::string_view name;
    Writing* write;
    bool lists_moves;  ///< Or else it gives only the grid.
};

std::span<const NotationWriter> notation_writers();

/// Digits, letters, squares and numbered turns: what is left when no other notation fits.
DropList read_move_list(std::string_view text, Spelling spelling);

/// What `text` holds between a pair of quotes or brackets that appear nowhere inside.
std::optional<std::string_view> inside_pair(std::string_view text);

}  // namespace fourinarow
