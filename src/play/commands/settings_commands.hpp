// The commands that change how the game looks and how quickly it goes. Alone, each lists its
// choices.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

Result<Response> style_command(Session& session, const Request& request);
Result<Response> pace_command(Session& session, const Request& request);

}  // namespace fourinarow
