// `play` at a terminal: the one loop that waits for keys, signals and time.
#pragma once

#include <optional>

#include "play/session/session.hpp"

namespace fourinarow {

/// Plays until the player leaves. However that happens, the terminal is as it was and the last grid
/// stays in view. If he chooses the `words` style instead, this returns the response with which
/// line mode should go on.
std::optional<Response> play_on_screen(Session& session, const Response& opening);

}  // namespace fourinarow
