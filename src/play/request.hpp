// What can be asked of a game, and reading a line of it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "play/response.hpp"

namespace fourinarow {

struct Request;

using Action = Result<Response>(Session&, const Request&);

inline Error refusal(std::string message) {
    return {ErrorKind::BadCommand, std::move(message)};
}

/// A command of `play`.
struct Verb {
    std::string_view name;
    std::string_view argument;  ///< As in the help: in brackets if it may be left out.
    std::string_view summary;
    Action* run;
    /// The arguments, where they are a list. A person may then leave it out.
    std::vector<std::string_view> (*choices)() = nullptr;
};

/// The table in verbs.cpp.
std::span<const Verb> verbs();

/// The opponents, and `human`.
std::vector<std::string_view> partner_names();

struct Request {
    const Verb* verb = nullptr;  ///< Null for a drop.
    std::string argument{};      ///< One of the verb's choices, if it has any, or empty.
    Column column{};             ///< For a drop.
};

/// A person may shorten words. A script may not, so that new commands never break one.
enum class Typist : std::uint8_t { Person, Script };

/// What one line asks for: nothing, a command, or several drops. Only the last can be an error.
std::vector<Result<Request>> read_requests(std::string_view line, Typist typist,
                                           Numbering numbering);

/// The words that could finish the last word of `line`.
std::vector<std::string_view> completions_of(std::string_view line);

}  // namespace fourinarow
