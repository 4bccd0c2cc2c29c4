// From a command line to an exit status.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace fourinarow {

/// `words` leave out the program's name. Whatever stops the command is reported here.
ExitStatus run_program(std::vector<std::string> words);

}  // namespace fourinarow
