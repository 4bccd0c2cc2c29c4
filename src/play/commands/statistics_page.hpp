// The page that shows your record, how your play has changed, and what to work on.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

Result<Response> stats_command(Session& session, const Request& request);

}  // namespace fourinarow
