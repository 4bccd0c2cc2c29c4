// A record becomes a legal game or a located error. Past here nothing is checked again.
#pragma once

#include <optional>

#include "game/drop.hpp"
#include "game/game_record.hpp"
#include "game/side.hpp"
#include "records/record.hpp"

namespace fourinarow {

struct GameOptions {
    Numbering numbering = Numbering::FromOne;
    std::optional<Side> first;
    std::string further_moves;  ///< Played after the record's own, as in `move "$game" 4`.
};

Result<GameRecord> read_game(const Record& record, const GameOptions& options);

/// One side's drops, which need not be a game.
struct YourDrops {
    DropList list;
    Side first = Side::You;
};

Result<YourDrops> read_your_drops(const Record& record, const GameOptions& options);

/// The record for a position that stands alone, as on the command line. `text` must outlive it.
Record record_of(std::string_view text, Layout layout = Layout::Line);

}  // namespace fourinarow
