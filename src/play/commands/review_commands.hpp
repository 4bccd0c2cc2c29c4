// The commands that look back at a game.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

Result<Response> review_command(Session& session, const Request& request);
/// What the screen does for `review`: it shows the review on the board.
Result<Response> step_command(Session& session, const Request& request);
/// Goes to the next mistake, or the previous one, and round from the last to the first.
Result<Response> go_to_mistake_command(Session& session, const Request& request);
Result<Response> retry_command(Session& session, const Request& request);
/// Tries a move again, and at once makes the drop that takes its place.
Result<Response> retry_with_command(Session& session, const Request& request);
Result<Response> games_command(Session& session, const Request& request);

}  // namespace fourinarow
