// The members that the commands' JSON objects share.
#pragma once

#include <optional>

#include "game/game_count.hpp"
#include "game/game_record.hpp"
#include "game/side.hpp"
#include "players/evidence.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// An object that starts with `moves`, `first` if that is known, and for a grid, what is `unknown`.
JsonObject begin_answer(std::string& out, const GameRecord& record);

/// The same, then `result`, and `line` after a win.
JsonObject begin_result(std::string& out, const GameRecord& record);

/// `wins`, `losses` and `draws`.
void add_count(JsonObject& object, const GameCount& count);

/// `column`, `rule` and `ends`, for a choice made in `game`.
void add_choice(JsonObject& object, const Game& game, Choice choice);

/// `columns`: what the opponent made of each.
void add_columns(JsonObject& object, const Reasoning& reasoning);

void add_error(JsonObject& object, const Error& error);

}  // namespace fourinarow
