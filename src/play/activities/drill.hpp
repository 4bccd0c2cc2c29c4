// The activity of working at a position that has a goal. A puzzle, a lesson's step, an opening, a
// retried move and a practised plan are all drills. They differ only in their `Exercise`, and
// play/drills has a file for each source of those.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/puzzle.hpp"
#include "play/activities/activity.hpp"

namespace fourinarow {

/// How much a drill leaves to the player.
enum class Manner : std::uint8_t {
    /// A wrong drop is answered once, and the next drop takes its place.
    Guided,
    /// A wrong drop fails it. The player can play on, but can go back only to its start.
    Strict,
    /// It is a game like any other, in which the drops get a verdict.
    Free
};

/// How one try at a drill ended.
struct Attempt {
    DrillState outcome;  ///< `Solved`, `Failed` or `Shown`.
    bool is_unaided;     ///< It was the first try, and the player had no help.
    /// The position in which the deciding drop was asked for, with what was left of the goal.
    Puzzle asked;
};

/// What the source of a drill makes of an attempt.
struct Credit {
    std::string remark{};
    /// Such as `Lesson done!`, if this was the last position that its set needed.
    std::optional<std::string> completion{};
    /// The position that is now due in training, if the attempt has made one due.
    std::optional<Position> queued{};
};

struct Exercise {
    std::string title;
    Situation situation;
    /// Nothing if no drop is wrong, as when you play against a plan.
    std::optional<Goal> goal;
    Manner manner = Manner::Strict;
    /// Chooses the other side's drops. Without it, the partner of the game does.
    std::function<Column(const Game&)> defence{};

    /// Is asked after each of his drops. If it has something to say, that solves the drill early.
    std::function<std::optional<std::string>(const Game&)> early_end{};

    std::string task{};
    std::string place{};  ///< Such as `Position 2 of 5.`, if it is one of several.
    std::string tip{};    ///< About the first drop. It is the first hint, and follows a wrong drop.
    std::string moral{};  ///< Said once it is solved. Without one, the solution is explained.
    bool reveals_answer = false;  ///< A wrong drop is followed by the right ones.
    Marking marking{};            ///< Shown until the first drop.
    DrillLabel label{};

    /// What `next` and `skip` do, and what their button is called once it is solved.
    std::optional<Button> next{};
    /// What `undo` does when there is no drop to take back.
    std::optional<Request> previous{};
    std::vector<Button> other_buttons{};
    /// Is told of each attempt, so that it can store what that means for the player's progress.
    std::function<Credit(const Attempt&)> record{};
};

/// The defence of a perfect player who, unlike `perfect`, blocks even when he is lost anyway.
std::function<Column(const Game&)> stubborn_defence(Solver& solver);

std::unique_ptr<Activity> drill(PlayContext& context, Exercise exercise);

}  // namespace fourinarow
