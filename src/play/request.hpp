// What can be asked of a game. Keys and buttons hold a `Request` ready made, and only what a person
// or a script types is ever parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fourinarow/error.hpp"
#include "fourinarow/position.hpp"

namespace fourinarow {

/// Each has a row in commands/verbs.cpp, which gives its word and what it does.
enum class Verb : std::uint8_t {
    New,
    First,
    Opponent,
    Undo,
    Redo,
    Load,
    Hint,
    Threats,
    Plan,
    Why,
    Review,
    Step,
    Retry,
    Games,
    Stats,
    Count,
    Learn,
    Train,
    Puzzle,
    Puzzles,
    Next,
    Skip,
    Answer,
    Stop,
    Board,
    Describe,
    Moves,
    Style,
    Pace,
    Menu,
    Rules,
    Help,
    Quit,
    // The rest have no word. They come from digits, keys and buttons.
    Drop,
    ListFirst,
    LessonStep,
    NextInTraining,
    RetryWith,
    NextMistake,
    PreviousMistake,
    KeepPlaying
};

struct Request {
    Verb verb;
    /// What follows the verb: one of its choices, or its free text. Empty if nothing does.
    std::string word{};
    std::optional<int> number{};
    Column column{};  ///< For a drop, and for `RetryWith`.
    int step = 0;     ///< For `LessonStep`.
    /// The player has already agreed that this may clear the game.
    bool is_confirmed = false;
};

inline Request drop_request(Column column) {
    return {.verb = Verb::Drop, .column = column};
}

/// A request that cannot be carried out now.
inline Error bad_command(std::string message) {
    return {ErrorKind::BadCommand, std::move(message)};
}

/// The refusal of a request that needs a game which is not over.
inline Error game_is_over() {
    return {ErrorKind::GameOver, "the game is over"};
}

}  // namespace fourinarow
