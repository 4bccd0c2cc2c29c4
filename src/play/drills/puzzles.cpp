#include "play/drills/puzzles.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "util/random.hpp"

namespace fourinarow {
namespace {

/// Two puzzles solved unaided make the next a move longer, and two failed make it a move shorter.
constexpr unsigned points_per_move = 2;
constexpr unsigned most_points = longest_puzzle * points_per_move - 1;

/// Longer puzzles on a theme are too rare to be found while the player waits.
constexpr int longest_themed_puzzle = 4;

Try try_of(const Attempt& attempt) {
    if (attempt.outcome != DrillState::Solved) {
        return Try::Failed;
    }
    return attempt.is_unaided ? Try::Passed : Try::Helped;
}

struct PuzzleRecord {
    PlayContext& context;
    SetPuzzle set;
    /// Once it has been passed, trying other drops or seeing the answer is no failure.
    bool is_passed = false;

    Credit operator()(const Attempt& attempt) {
        if (is_passed) {
            return {};
        }
        const Try outcome = try_of(attempt);
        is_passed = outcome == Try::Passed;
        if (attempt.is_unaided && set.moves_level) {
            context.progress.add_puzzle_points(is_passed ? 1 : -1, most_points);
        }
        context.progress.change([&](ProgressSheet& sheet) {
            sheet.queue.note_try(set.puzzle, set.origin, outcome, context.today());
        });
        return is_passed ? Credit() : Credit{.queued = set.puzzle.game.position()};
    }
};

/// What a puzzle asks, in a few words for its title and in a sentence.
struct Wording {
    std::string title;
    std::string task;
};

Wording wording_of(const Puzzle& puzzle, Solver& solver) {
    const auto& [game, goal] = puzzle;
    if (goal.kind == Goal::Kind::Win) {
        return {
            fmt::format("win in {}", goal.drops),
            goal.drops == 1
                ? "Make four with your next drop."
                : fmt::format("Make four within {} drops, against a perfect defence.", goal.drops)};
    }
    if (goal.kind == Goal::Kind::Survive) {
        return {"find the save", has_several(drops_for_goal(goal, game, solver))
                                     ? "Some drops lead to a quick loss. Find one that does not."
                                     : "Only one drop avoids a quick loss."};
    }
    if (solver.verdict(game.position()) == Verdict::Win) {
        return {"keep the win", "You can win with best play. Find a drop that keeps the win."};
    }
    return {"hold the draw", "Find a drop that does not lose against best play."};
}

}  // namespace

int puzzle_level(Progress& progress) {
    return static_cast<int>(1 + std::min(progress.puzzle_points(), most_points) / points_per_move);
}

SetPuzzle new_puzzle(PlayContext& context, const Theme* theme, std::optional<int> drops) {
    int moves = drops ? *drops : puzzle_level(context.progress);
    if (theme != nullptr) {
        moves = std::clamp(moves, theme->shortest, longest_themed_puzzle);
    }
    return {.puzzle = make_puzzle(moves, context.seed.value_or(fresh_seed()), context.seen_puzzles,
                                  context.solver, theme),
            .origin = {.day = context.today()},
            .moves_level = theme == nullptr && !drops};
}

bool has_answer(const Puzzle& puzzle, Solver& solver, Warnings& warnings) {
    if (puzzle.goal.kind == Goal::Kind::Keep ||
        drops_for_goal(puzzle.goal, puzzle.game, solver) != 0) {
        return true;
    }
    warnings.add(fmt::format(
        "the position {} in the progress file is passed over, as no drop meets its goal",
        puzzle.game.digits()));
    return false;
}

Exercise puzzle_exercise(PlayContext& context, const SetPuzzle& set, std::string_view name) {
    const auto [game, goal] = set.is_mirrored ? mirrored(set.puzzle) : set.puzzle;
    const Wording wording = wording_of(set.puzzle, context.solver);
    return {.title = fmt::format("{}: {}", name, wording.title),
            .situation = test_in(game),
            .goal = goal,
            .task = "You are gold. " + wording.task,
            .label = PuzzleLabel{goal.is_played_out() ? std::optional(goal.drops) : std::nullopt},
            .record = PuzzleRecord{context, set}};
}

Credit queue_mistake(PlayContext& context, const Puzzle& asked, Origin::Kind kind,
                     const std::string& name) {
    const std::optional<Puzzle> puzzle = puzzle_on(asked.game, asked.goal, context.solver);
    if (!puzzle) {
        return {};
    }
    const Day today = context.today();
    context.progress.change([&](ProgressSheet& sheet) {
        sheet.queue.take_in(*puzzle, {kind, name, today}, today);
    });
    return {.queued = puzzle->game.position()};
}

void queue_mistakes(PlayContext& context, const PlayedGame& played) {
    const std::vector<Puzzle> mistakes = mistakes_to_practise(
        played.game, played.setup.first, played.unordered_discs, context.solver);
    if (mistakes.empty()) {
        return;
    }
    const Day today = context.today();
    const Origin origin{Origin::Kind::Game, std::string(played.setup.partner.name()), today};
    context.progress.change([&](ProgressSheet& sheet) {
        for (const Puzzle& mistake : mistakes) {
            sheet.queue.take_in(mistake, origin, today);
        }
    });
}

}  // namespace fourinarow
