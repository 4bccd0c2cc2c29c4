// From what is typed to a `Request`, and back to the words that would make one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/view.hpp"

namespace fourinarow {

/// A person may shorten words, and may type the label of a button. A script may not, so that new
/// commands and new labels never break one.
enum class Typist : std::uint8_t { Person, Script };

/// What one line asks for: nothing, a command, or several drops. Only the last can be an error. A
/// short form means the one command that it fits among those that apply to `view`.
std::vector<Result<Request>> read_requests(std::string_view line, Typist typist, const View& view);

/// Whether some command starts with `letters`.
bool starts_a_command(std::string_view letters);

/// The words that could finish the last word of `line`.
std::vector<std::string_view> completions_of(std::string_view line, const View& view);

/// The command that makes `request`, such as `step 7`. Empty if it cannot be typed.
std::string words_for(const Request& request);
/// The commands that do what these buttons do, such as `skip, retry or stop`.
std::string words_for(const std::vector<Button>& buttons);

}  // namespace fourinarow
