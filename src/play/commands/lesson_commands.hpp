// The commands that open a lesson.
#pragma once

#include "play/commands/verbs.hpp"

namespace fourinarow {

/// Alone, `learn` lists the lessons. With a number it opens one.
Result<Response> learn_command(Session& session, const Request& request);
Result<Response> lesson_step_command(Session& session, const Request& request);

}  // namespace fourinarow
