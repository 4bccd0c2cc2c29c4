// `play` for pipes and screen readers: lines in, lines out, no pauses and no cursor movement.
#pragma once

#include "os/input.hpp"
#include "play/session/session.hpp"
#include "records/line_reader.hpp"

namespace fourinarow {

struct LineModeOptions {
    bool json = false;
    /// The game is in line mode only for the `words` style, so another style ends line mode.
    bool gives_way_to_screen = false;
};

struct LineModeEnd {
    bool has_rejected_script = false;
    /// The game goes on on the screen, which starts by showing this.
    std::optional<Response> for_screen{};
};

/// Plays until `quit` or the end of `input`, which `lines` reads. `opening` is what has happened
/// so far.
LineModeEnd play_in_lines(Session& session, const Response& opening, Input& input,
                          LineReader& lines, LineModeOptions options);

}  // namespace fourinarow
