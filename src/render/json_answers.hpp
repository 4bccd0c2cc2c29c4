// The members that the commands' JSON objects share.
#pragma once

#include <optional>

#include "game/side.hpp"
#include "players/evidence.hpp"
#include "util/json_writer.hpp"

namespace fourinarow {

/// An object that starts with `moves`, and `first` if there is one.
JsonObject begin_answer(std::string& out, const Game& game, std::optional<Side> first);

/// `result`, and `line` after a win.
void add_result(JsonObject& object, const Game& game, Side first);

/// `column`, `rule` and `ends`, for a choice made in `game`.
void add_choice(JsonObject& object, const Game& game, Choice choice);

/// `columns`: what the opponent made of each.
void add_columns(JsonObject& object, const Reasoning& reasoning);

void add_error(JsonObject& object, const Error& error);

}  // namespace fourinarow
