// Training: a short sitting of positions from the queue, filled up with new puzzles.
#pragma once

#include <deque>

#include "play/drills/puzzles.hpp"
#include "store/play_store.hpp"

namespace fourinarow {

/// In a sitting, what is due comes first, then new puzzles, and last a second try at each position
/// that went wrong. It must outlive its exercises.
class Training {
public:
    Training(PlayContext& context, PlayStore& store, Warnings& warnings)
        : context_(context), store_(store), warnings_(warnings) {}

    void start_sitting();

    /// Nothing once the sitting is over.
    std::optional<Exercise> next_exercise();

    /// How the sitting went, and when more is due.
    [[nodiscard]] std::string summary() const;

private:
    struct Sitting {
        std::deque<Position> due{};
        std::deque<Position> to_repeat{};
        int set = 0;  ///< These counts leave out the second tries.
        int tried = 0;
        int passed = 0;
        int new_puzzles = 0;
        /// The kind of puzzle that deals with the commonest mistake, once it has been looked for.
        std::optional<std::string_view> needed_kind{};
    };

    /// How one exercise comes to be in the sitting.
    struct Turn {
        std::optional<Position> card{};  ///< Nothing for a new puzzle.
        bool is_second_try = false;
        bool is_tried = false;
    };

    /// Takes the first of `positions` that can be set. Nothing if none is left.
    std::optional<Exercise> card_exercise(std::deque<Position>& positions, bool is_second_try);
    Exercise new_exercise();
    Exercise as_part_of_sitting(Exercise exercise, const std::string& origin, Turn turn);
    void note_attempt(const Attempt& attempt, const Credit& credit, const Turn& turn);

    PlayContext& context_;
    PlayStore& store_;
    Warnings& warnings_;
    Sitting sitting_;
};

/// Where the player stands in training.
struct TrainingStanding {
    std::size_t due = 0;
    std::optional<Day> next_due{};
    int level = 0;
    /// How many days running the player has trained, up to today or yesterday.
    int days_running = 0;
};

TrainingStanding standing_of(PlayContext& context);

/// What is due or else when more will be, the puzzle level, and any run of days.
std::string standing_in_words(const TrainingStanding& standing, Day today);

}  // namespace fourinarow
