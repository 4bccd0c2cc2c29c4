// The commands that set up the player's own game.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

/// The opponents, and `human`.
std::vector<std::string_view> partner_names();
/// What may follow `first`.
std::vector<std::string_view> first_words();

Result<Response> new_command(Session& session, const Request& request);
Result<Response> load_command(Session& session, const Request& request);
/// Alone, `first` changes sides.
Result<Response> first_command(Session& session, const Request& request);
Result<Response> list_first_command(Session& session, const Request& request);

/// Alone, it lists the opponents.
Result<Response> opponent_command(Session& session, const Request& request);

}  // namespace fourinarow
