// The rows of the command table. Each is defined in the file of its name.
#pragma once

#include "cli/command.hpp"

namespace fourinarow {

Command check_command();
Command completions_command();
Command count_command();
Command manual_command();
Command match_command();
Command move_command();
Command play_command();
Command positions_command();
Command replay_command();
Command result_command();
Command review_command();
Command show_command();
Command solve_command();
Command trap_command();
Command ugi_command();
Command validate_command();

}  // namespace fourinarow
