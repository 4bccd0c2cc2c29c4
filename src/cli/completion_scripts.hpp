// Shell completions, from the command table.
#pragma once

#include <string>

namespace fourinarow {

std::string bash_completions();
std::string zsh_completions();
std::string fish_completions();

}  // namespace fourinarow
