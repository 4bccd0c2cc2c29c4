// Puzzles as drills, and what solving one does for the player's level.
#pragma once

#include "play/activities/drill.hpp"

namespace fourinarow {

/// How many drops a puzzle takes if the player asks for no length.
int puzzle_level(Progress& progress);

/// `kind` is the request that chose the puzzle, and so chooses another like it.
Exercise puzzle_exercise(PlayContext& context, const Puzzle& puzzle, const Request& kind);

}  // namespace fourinarow
