// The members that the commands' JSON objects share.
#pragma once

#include <optional>

#include "game/annotated_game.hpp"
#include "game/game_count.hpp"
#include "game/side.hpp"
#include "players/evidence.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// An object that starts with `moves`, then `first`, `opponent` and `seed` where the game has
/// them, and for a grid, what is `unknown`.
JsonObject begin_answer(std::string& out, const AnnotatedGame& given);

/// The same, then `result`, and `line` after a win.
JsonObject begin_result(std::string& out, const AnnotatedGame& given);

/// `wins`, `losses` and `draws`.
void add_count(JsonObject& object, const GameCount& count);

/// `win` or `draw`, if a drop in `column` ends the game.
std::optional<JsonWord> ending_of(const Game& game, Column column);

void append_column(std::string& out, std::optional<Column> column);
void append_square(std::string& out, Square square);

/// `column`, `rule` and `ends`, for a choice made in `game`.
void add_choice(JsonObject& object, const Game& game, Choice choice);

/// `columns`: what the opponent made of each.
void add_columns(JsonObject& object, const Reasoning& reasoning);

void add_error(JsonObject& object, const Error& error);

}  // namespace fourinarow
