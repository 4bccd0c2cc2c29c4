// `play` for pipes and screen readers: lines in, lines out, no pauses and no cursor movement.
#pragma once

#include "os/input.hpp"
#include "play/request.hpp"
#include "records/line_reader.hpp"

namespace fourinarow {

/// Plays until `quit` or the end of `input`, which `lines` reads. `opening` is what has happened
/// so far. Returns whether a script's request was rejected.
bool play_in_lines(Session& session, const Response& opening, Input& input, LineReader& lines,
                   bool json);

}  // namespace fourinarow
