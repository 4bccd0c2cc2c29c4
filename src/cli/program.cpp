#include "cli/program.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/help.hpp"
#include "cli/parser.hpp"
#include "fourinarow/moves.hpp"
#include "fourinarow/solver.hpp"
#include "match/outside_player.hpp"
#include "os/failure.hpp"
#include "os/output.hpp"
#include "os/signals.hpp"
#include "render/wording.hpp"
#include "util/escape.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

[[noreturn]] void fail_unknown_command(std::string_view word) {
    std::vector<std::string_view> names;
    for (const Command& command : commands()) {
        names.push_back(command.name);
    }
    const std::string suggestion = did_you_mean(word, names);
    if (is_digits(word) || (suggestion.empty() && parse_game(word))) {
        throw Failure(
            fmt::format("{0} looks like moves. For Alden's answer run '{1} move {2}'; to "
                        "play on from there, '{1} play {2}'.",
                        quote(word), program_name, shell_word(word)));
    }
    throw Failure(fmt::format("unknown command {}.{} See '{} --help'.", quote(word), suggestion,
                              program_name));
}

bool takes_value(std::string_view word) {
    for (const Command& command : commands()) {
        for (const Option* option : command.options) {
            if (option->name == word && !option->values.name.empty()) {
                return true;
            }
        }
    }
    return false;
}

/// Removes the command's name, which options may precede. Null if there is none.
const Command* take_command(std::vector<std::string>& words) {
    for (std::size_t i = 0; i < words.size(); i += takes_value(words[i]) ? 2U : 1U) {
        if (is_option_word(words[i])) {
            continue;
        }
        const Command* command = command_named(words[i]);
        if (command == nullptr) {
            fail_unknown_command(words[i]);
        }
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
        return command;
    }
    return nullptr;
}

ExitStatus dispatch(std::vector<std::string> words) {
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
    } else if (asks("--version") || asks("-V") || asks("-v")) {
        print(fmt::format("{} {}\n", program_name, program_version()));
    } else {
        command = command != nullptr ? command : command_named("play");
        return command->run(parse_arguments(*command, std::move(words)));
    }
    return ExitStatus::Success;
}

ExitStatus complain(std::string_view message, ExitStatus status = ExitStatus::Failure) {
    write_error_stream(fmt::format("{}: {}\n", program_name, printable(message)));
    return status;
}

}  // namespace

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
    } catch (const SilentPlayer& silent) {
        return complain(silent.what(), ExitStatus::Rejected);
    } catch (const TableUnavailable& unavailable) {
        return complain(fmt::format("{}; free some memory, or give solve a smaller --hash",
                                    unavailable.what()));
    } catch (const std::bad_alloc&) {
        return complain("out of memory; ask for less, or free some");
    } catch (const std::exception& failure) {
        return complain(failure.what());
    }
}

}  // namespace fourinarow
