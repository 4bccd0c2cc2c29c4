#include "cli/command.hpp"

#include <array>

namespace fourinarow {

// Each is defined in the file of its name in cli/commands.
using Row = Command();
Row play_command, move_command, validate_command, result_command, show_command, convert_command,
    grade_command, replay_command, solve_command, review_command, trap_command, count_command,
    games_command, check_command, positions_command, match_command, ugi_command,
    completions_command, manual_command;

std::span<const Command> commands() {
    static const std::array table = {
        play_command(),   move_command(),        validate_command(), result_command(),
        show_command(),   convert_command(),     replay_command(),   solve_command(),
        review_command(), trap_command(),        count_command(),    games_command(),
        check_command(),  positions_command(),   match_command(),    grade_command(),
        ugi_command(),    completions_command(), manual_command(),
    };
    return table;
}

}  // namespace fourinarow
