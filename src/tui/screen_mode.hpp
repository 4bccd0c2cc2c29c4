// `play` at a terminal: the one loop that waits for keys, signals and time.
#pragma once

#include "os/descriptor.hpp"
#include "play/request.hpp"

namespace fourinarow {

/// However it ends, the terminal is as it was and the last grid stays in view.
void play_on_screen(Session& session, const Response& opening);

}  // namespace fourinarow
