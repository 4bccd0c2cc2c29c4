// The commands of `play` that set the game aside, to look at one or to solve a puzzle.
#pragma once

#include "play/request.hpp"

namespace fourinarow::studying {

Action old_games, review, step, retry, puzzle, skip, answer, stop;

/// Shows the subject with `change` discs more. Requires that it is on view.
Result<Response> step_by(Session& session, int change);

/// Your drop after `before`, while the game is set aside. The first is judged, as is each in a
/// puzzle that is open.
Result<Response> try_drop(Session& session, const Game& before, Column column);

}  // namespace fourinarow::studying
