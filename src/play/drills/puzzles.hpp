// Puzzles as drills, and what a try at one does for the player's level and the training queue.
#pragma once

#include "play/activities/drill.hpp"

namespace fourinarow {

/// How many drops a puzzle takes if the player asks for no length.
int puzzle_level(Progress& progress);

/// A puzzle, and how it comes to be set.
struct SetPuzzle {
    Puzzle puzzle;
    Origin origin;
    bool is_mirrored = false;  ///< It is shown with left and right swapped.
    bool moves_level = false;  ///< Its first outcome moves the player's level up or down.
};

/// A puzzle that has not been set in this run. Without a number of `drops`, it is at the player's
/// level.
SetPuzzle new_puzzle(PlayContext& context, const Theme* theme, std::optional<int> drops);

/// Whether some drop meets its goal, which a puzzle from a file cannot be trusted to do. It warns
/// of one that has none.
bool has_answer(const Puzzle& puzzle, Solver& solver, Warnings& warnings);

/// Its title starts with `name`. The caller says what comes next.
Exercise puzzle_exercise(PlayContext& context, const SetPuzzle& set, std::string_view name);

/// Takes the position of a wrong drop into the training queue, if it makes a puzzle.
Credit queue_mistake(PlayContext& context, const Puzzle& asked, Origin::Kind kind,
                     const std::string& name = "");

/// Takes what there is to practise in a finished game into the training queue.
void queue_mistakes(PlayContext& context, const PlayedGame& played);

}  // namespace fourinarow
