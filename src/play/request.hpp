// The commands of `play`, and reading a line of them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fourinarow/error.hpp"
#include "fourinarow/players.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

enum class Verb : std::uint8_t {
    Drop,
    New,
    First,
    Opponent,
    Undo,
    Redo,
    Why,
    Hint,
    Review,
    Load,
    Moves,
    Board,
    Count,
    Rules,
    Help,
    Quit
};

struct VerbEntry {
    Verb verb;
    std::string_view name;
    std::string_view argument;
    std::string_view summary;
};

/// Every verb that is typed as a word.
std::span<const VerbEntry> verbs();

/// The second person at the keyboard, who is named where an opponent can be.
inline constexpr std::string_view human_name = "human";

inline std::string_view partner_name(std::optional<Opponent> opponent) {
    return opponent ? name_of(*opponent) : human_name;
}

/// The opponents, and `human`.
std::vector<std::string_view> partner_names();

struct Request {
    Verb verb = Verb::Help;
    std::string argument;  ///< For `First` and `Opponent`, a full and valid name, or empty.
    Column column;         ///< For `Drop`.
};

/// A person may shorten words. A script may not, so that new commands never break one.
enum class Typist : std::uint8_t { Person, Script };

/// What one line asks for: nothing, a command, or several drops. Only the last can be an error.
std::vector<Result<Request>> read_requests(std::string_view line, Typist typist,
                                           Numbering numbering);

/// The words that could finish the last word of `line`.
std::vector<std::string_view> completions_of(std::string_view line);

}  // namespace fourinarow
