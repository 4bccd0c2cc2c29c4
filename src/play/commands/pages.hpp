// What tells a newcomer about the game: the menu, the help and the rules.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

Result<Response> menu_command(Session& session, const Request& request);
Result<Response> help_command(Session& session, const Request& request);
/// The rules, and how whoever you are playing chooses.
Result<Response> rules_command(Session& session, const Request& request);

}  // namespace fourinarow
