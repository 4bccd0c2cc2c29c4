// Writes the text of `--help` from the table of commands.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace fourinarow {

inline constexpr std::string_view program_summary =
    "Four in a Row against Alden, at a terminal and in scripts";

inline constexpr std::string_view positions_help =
    "MOVES is the game so far, written as columns from 1 to 7, such as 4453. Write start for the "
    "empty grid. You can also give letters, squares, numbered turns, a link, a Kaggle board, UCI "
    "rows or a FEN. If you leave out MOVES, positions are read from --file or standard input, "
    "which may hold plain lines, CSV, TSV or JSON Lines.";

struct StatusMeaning {
    ExitStatus status;
    std::string meaning;
};

/// The exit statuses that the command can have, in order.
std::vector<StatusMeaning> statuses_of(const Command& command);

/// The option with its value, as in `--first you|alden`.
std::string synopsis_of(const Option& option);

/// The command with its operands, as in `move [MOVES]`.
std::string synopsis_of(const Command& command);

/// The option's help, with its choices if the synopsis does not show them.
std::string help_of(const Option& option);

std::string program_help();
std::string command_help(const Command& command);

}  // namespace fourinarow
