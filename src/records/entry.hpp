// A record becomes a legal game or a located error. Past here nothing is checked again.
#pragma once

#include <optional>

#include "game/drop.hpp"
#include "game/side.hpp"
#include "records/record.hpp"

namespace fourinarow {

struct EntryOptions {
    Numbering numbering = Numbering::FromOne;
    std::optional<Side> first;
    std::string further_moves;  ///< Played after the record's own, as in `move "$game" 4`.
};

/// A position as the user gave it.
struct Entry {
    Game game;
    std::optional<Side> first;    ///< Who opened, if an option, a field or a picture says.
    bool has_history = true;      ///< False for a grid, whose `game` is just one order of many.
    bool first_is_guess = false;  ///< The picture fits either opener.
};

inline Side opener_of(const Entry& entry) {
    return entry.first.value_or(Side::You);
}

Result<Entry> read_entry(const Record& record, const EntryOptions& options);

/// One side's drops, which need not be a game.
struct DropEntry {
    DropList list;
    Side first = Side::You;
};

Result<DropEntry> read_drop_entry(const Record& record, const EntryOptions& options);

/// The record for a position that stands alone, as on the command line. `text` must outlive it.
Record record_of(std::string_view text, Layout layout = Layout::Line);

/// Why a question that depends on whose turn it is cannot be answered for `entry`, if it cannot.
std::optional<Error> turn_unknown(const Entry& entry);

/// Why the side to move in `entry` has no move to make, if it has none.
std::optional<Error> no_move_to_make(const Entry& entry);

/// `no_move_to_make`, or that `entry` is known to have the other side to move.
std::optional<Error> not_to_move(Side side, const Entry& entry);

}  // namespace fourinarow
