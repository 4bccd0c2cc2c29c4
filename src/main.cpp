// Chooses the command and runs it. Any exception that stops it becomes a message and an exit
// status here.
#include <algorithm>
#include <new>

#include <fmt/format.h>

#include "cli/help.hpp"
#include "cli/settings.hpp"
#include "fourinarow/moves.hpp"
#include "fourinarow/solver.hpp"
#include "os/failure.hpp"
#include "os/output.hpp"
#include "os/signals.hpp"
#include "play/commands/verbs.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

const Command& command_named(std::string_view word) {
    for (const Command& command : commands()) {
        if (command.name == word) {
            return command;
        }
    }
    if (!word.empty() && std::ranges::count(verb_rows(), word, &VerbRow::name) > 0) {
        throw Failure(
            fmt::format("unknown command {}. Run '{}' to start the game, and type it there.",
                        quote(word), program_name));
    }
    const std::string suggestion = did_you_mean(word, names_of(commands()));
    if (is_digits(word) || (suggestion.empty() && parse_game(word))) {
        throw Failure(
            fmt::format("{0} looks like moves. For Alden's answer run '{1} move {2}'; to "
                        "play on from there, '{1} play {2}'.",
                        quote(word), program_name, shell_word(word)));
    }
    throw Failure(fmt::format("unknown command {}.{} See '{} --help'.", quote(word), suggestion,
                              program_name));
}

/// Finds the command's name, which may come after options, and removes it from `words`. Returns
/// null if no command is named.
const Command* take_command(std::vector<std::string>& words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!is_option_word(words[i])) {
            const Command* command = &command_named(words[i]);
            words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
            return command;
        }
        if (options_with_values().contains(words[i])) {
            ++i;
        }
    }
    return nullptr;
}

ExitStatus dispatch(std::vector<std::string> words) {
    if (words.empty() && is_terminal(standard_input)) {
        words = {"--continue"};
    }
    if (!words.empty() && (words.front() == "help" || words.front() == "version")) {
        words.front().insert(0, "--");
    }
    const auto asks = [&](std::string_view flag) {
        const auto end = std::find(words.begin(), words.end(), "--");
        return std::find(words.begin(), end, flag) != end;
    };
    const Command* command = take_command(words);
    if (asks("--help") || asks("-h")) {
        print(command != nullptr ? command_help(*command) : program_help());
    } else if (asks("--version") || asks("-V") || (asks("-v") && command == nullptr)) {
        print(fmt::format("{} {}\n", program_name, program_version));
    } else {
        const Command& chosen = command != nullptr ? *command : command_named("play");
        const Arguments arguments(chosen, std::move(words), command != nullptr);
        try {
            return chosen.run(arguments, resolve_settings(chosen, arguments));
        } catch (const ClosedPipe&) {
            return success_unless(chosen.statuses.is_verdict);
        }
    }
    return ExitStatus::Success;
}

ExitStatus complain(std::string_view message, ExitStatus status = ExitStatus::Failure) {
    write_error_stream(fmt::format("{}: {}\n", program_name, printable(message)));
    return status;
}

ExitStatus run_program(std::vector<std::string> words) {
    reserve_standard_streams();
    survive_failed_writes();
    try {
        return dispatch(std::move(words));
    } catch (const ClosedPipe&) {
        return ExitStatus::Success;
    } catch (const Interrupted& interrupted) {
        take_default_action(interrupted.signal());
        return ExitStatus::Failure;
    } catch (const BrokenPlayer& broken) {
        return complain(broken.what(), ExitStatus::Rejected);
    } catch (const TableUnavailable& unavailable) {
        return complain(fmt::format("{}; free some memory, or give solve a smaller --hash",
                                    unavailable.what()));
    } catch (const std::bad_alloc&) {
        return complain("out of memory; free some memory, or run a smaller job");
    } catch (const std::exception& failure) {
        return complain(failure.what());
    }
}

}  // namespace
}  // namespace fourinarow

int main(int argc, char** argv) {
    return static_cast<int>(fourinarow::run_program({argv + (argc > 0 ? 1 : 0), argv + argc}));
}
