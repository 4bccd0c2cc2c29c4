// `--help`, from the command table.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace fourinarow {

inline constexpr std::string_view program_summary =
    "Four in a Row against Alden, at a terminal and in scripts";

inline constexpr std::string_view positions_help =
    "MOVES is a game so far: columns 1 to 7, as in 4453, or start for the empty grid. Letters, "
    "squares, numbered turns, links, Kaggle boards, UCI rows and FEN are read too. Without MOVES, "
    "positions come from --file or standard input, as lines, CSV, TSV or JSON Lines.";

inline constexpr std::string_view status_help =
    "0 all well; 1 a bad position, a rejected command in a piped game, a failed check or grade, a "
    "forfeit, or no trap; 2 wrong usage, or a file that cannot be read or written.";

/// `--first you|alden`.
std::string synopsis_of(const Option& option);

/// `move [MOVES]`.
std::string synopsis_of(const Command& command);

/// The option's help, with its choices if the synopsis does not show them.
std::string help_of(const Option& option);

std::string program_help();
std::string command_help(const Command& command);

}  // namespace fourinarow
