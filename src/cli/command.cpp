#include "cli/command.hpp"

#include <array>

#include "cli/commands/commands.hpp"

namespace fourinarow {

std::span<const Command> commands() {
    static const std::array table = {
        play_command(),  move_command(),   validate_command(),    result_command(),
        show_command(),  replay_command(), solve_command(),       review_command(),
        trap_command(),  count_command(),  check_command(),       positions_command(),
        match_command(), ugi_command(),    completions_command(), manual_command(),
    };
    return table;
}

const Command* command_named(std::string_view name) {
    for (const Command& command : commands()) {
        if (command.name == name) {
            return &command;
        }
    }
    return nullptr;
}

std::string_view program_version() {
    return FOURINAROW_VERSION;
}

}  // namespace fourinarow
