#include "play/drills/puzzles.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// Two puzzles solved unaided make the next a move longer, and two failed make it a move shorter.
constexpr unsigned points_per_move = 2;
constexpr unsigned most_points = longest_puzzle * points_per_move - 1;

struct PuzzleRecord {
    Progress& progress;
    Puzzle puzzle;
    Request kind;
    /// It was solved unaided, so trying other drops or seeing the answer is no failure.
    bool is_mastered = false;

    Credit operator()(const Attempt& attempt) {
        const bool is_solved = attempt.outcome == DrillState::Solved;
        // Only the first outcome of a puzzle of no chosen kind moves you up or down.
        if (attempt.is_unaided && kind.word.empty() && !kind.number) {
            progress.add_puzzle_points(is_solved ? 1 : -1, most_points);
        }
        if (is_solved && attempt.is_unaided) {
            is_mastered = true;
            progress.note_solved_unaided(puzzle);
        } else if (!is_solved && !is_mastered) {
            progress.note_failed(puzzle);
        }
        // One from the player's own games may also come back as a failed one.
        if (is_solved && (kind.word == "mine" || kind.word == "failed")) {
            progress.note_own_puzzle_solved(puzzle);
        }
        return {};
    }
};

}  // namespace

int puzzle_level(Progress& progress) {
    return static_cast<int>(1 + std::min(progress.puzzle_points(), most_points) / points_per_move);
}

Exercise puzzle_exercise(PlayContext& context, const Puzzle& puzzle, const Request& kind) {
    const std::string name = kind.word.empty() ? "Puzzle" : "Puzzle, " + kind.word;
    // There is only one daily puzzle, so an ordinary one comes next.
    const Request next = kind.word == "daily" ? Request{Verb::Puzzle} : kind;
    Exercise exercise{.title = name + ": find the save",
                      .situation = test_in(puzzle.game),
                      .goal = Goal{Goal::Kind::Survive, longest_chance},
                      .task = "You are gold. Only one drop avoids a quick loss.",
                      .label = PuzzleLabel{},
                      .next = Button{"Next puzzle", next},
                      .record = PuzzleRecord{context.progress, puzzle, kind}};
    if (puzzle.moves > 0) {
        exercise.title = fmt::format("{}: win in {}", name, puzzle.moves);
        exercise.goal = Goal{Goal::Kind::Win, puzzle.moves};
        exercise.task = fmt::format("You are gold. Make four within {}, against a perfect defence.",
                                    counted(static_cast<std::uint64_t>(puzzle.moves), "drop"));
        exercise.label = PuzzleLabel{puzzle.moves};
    }
    return exercise;
}

}  // namespace fourinarow
