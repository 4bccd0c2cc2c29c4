// The commands that choose a puzzle.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

/// The words that may follow `puzzle`.
std::vector<std::string_view> puzzle_kinds();

Result<Response> puzzle_command(Session& session, const Request& request);
/// Lists the kinds of puzzle to pick from.
Result<Response> puzzles_command(Session& session, const Request& request);
Result<Response> train_command(Session& session, const Request& request);
Result<Response> next_in_training_command(Session& session, const Request& request);

}  // namespace fourinarow
