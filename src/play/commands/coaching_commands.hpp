// The commands that give help with the position on the board.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

Result<Response> hint_command(Session& session, const Request& request);
Result<Response> threats_command(Session& session, const Request& request);
/// Alone, `plan` asks the coach. With `end`, `step`, `practise` or `beat` it goes through the plan.
Result<Response> plan_command(Session& session, const Request& request);
/// Explains the opponent's last drop.
Result<Response> why_command(Session& session, const Request& request);

}  // namespace fourinarow
