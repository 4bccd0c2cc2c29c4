// The positions that you got wrong, and when each comes back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/puzzle.hpp"
#include "util/calendar.hpp"

namespace fourinarow {

/// Where a position came from.
struct Origin {
    enum class Kind : std::uint8_t { Game, Puzzle, Lesson, Opening };

    Kind kind = Kind::Puzzle;
    std::string name{};        ///< Of the opponent in a game, or of the lesson.
    std::optional<Day> day{};  ///< When it went wrong, if that is known.

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// A position in the queue.
struct Card {
    Puzzle puzzle;
    Origin origin{};
    std::optional<Day> due{};  ///< Nothing once it has retired.
    unsigned passes = 0;       ///< How many times running it has been solved unaided.
    unsigned showings = 0;     ///< How often it has been tried in training.
    bool is_failed = false;    ///< It was got wrong as a puzzle, and not since solved unaided.
    bool is_solved = false;    ///< It has been solved, with or without help.

    friend bool operator==(const Card&, const Card&) = default;
};

/// How a try at a puzzle went. `Helped` is any solution that was not the first try and unaided.
enum class Try : std::uint8_t { Passed, Helped, Failed };

/// It holds one card for a position. It has no clock, and is always told the date.
struct TrainingQueue {
    /// Past this many, a card makes room: the oldest that has retired, or else the oldest of all.
    static constexpr std::size_t most_cards = 10'000;

    std::vector<Card> cards;  ///< Oldest first.

    /// Null if the position has no card.
    [[nodiscard]] const Card* find(const Position& position) const;
    Card* find(const Position& position);

    /// Makes a position due `today`, and starts its intervals again.
    void take_in(const Puzzle& puzzle, const Origin& origin, Day today);

    /// A puzzle that is passed at first sight is not taken in, unless it was missed in a game.
    void note_try(const Puzzle& puzzle, const Origin& origin, Try outcome, Day today);

    /// Those that have waited longest come first.
    [[nodiscard]] std::vector<const Card*> due_on(Day today) const;

    /// The first day on which a card is due, which is `today` at the earliest.
    [[nodiscard]] std::optional<Day> next_due(Day today) const;

    friend bool operator==(const TrainingQueue&, const TrainingQueue&) = default;
};

}  // namespace fourinarow
