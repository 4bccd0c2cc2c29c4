// The one adapter between the command table and CLI11, which is slow to compile.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace fourinarow {

/// `words` are all of the command line but the program's name and the command's.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

/// Whether `word` is written as an option. `-` and `-1` are operands.
bool is_option_word(std::string_view word);

}  // namespace fourinarow
