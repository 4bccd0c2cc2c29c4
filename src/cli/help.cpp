#include "cli/help.hpp"

#include <fmt/format.h>

#include "cli/settings.hpp"
#include "util/text.hpp"
#include "util/wrapping.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::string help_row(std::string_view term, std::string_view meaning) {
    return fmt::format("  {:<19}  {}\n", term, meaning);
}

std::string with_values(std::string_view name, const Values& values) {
    return fmt::format("{}{}{}", name, values.name.empty() ? "" : " ", values.name);
}

}  // namespace

std::string synopsis_of(const Option& option) {
    return with_values(option.name, option.values);
}

std::string synopsis_of(const Command& command) {
    return with_values(command.name, command.operands.values);
}

std::string help_of(const Option& option) {
    if (option.values.words == nullptr || contains(option.values.name, '|')) {
        return std::string(option.help);
    }
    const Values::Words words = option.values.words();
    return fmt::format("{}. The choices are {}", option.help, listed({words.begin(), words.end()}));
}

std::vector<StatusMeaning> statuses_of(const Command& command) {
    const Statuses& statuses = command.statuses;
    std::vector<StatusMeaning> meanings = {{ExitStatus::Success, std::string(statuses.success)}};
    if (!statuses.rejected.empty()) {
        const std::string_view cut_short =
            statuses.is_verdict ? " A run that is cut short, as by | head, has this status too."
                                : "";
        meanings.push_back(
            {ExitStatus::Rejected, fmt::format("{}{}", statuses.rejected, cut_short)});
    }
    meanings.push_back({ExitStatus::Failure, std::string(statuses.failure)});
    return meanings;
}

std::string program_help() {
    std::string text = fmt::format(
        "{1}.\nUsage: {0} [COMMAND] [OPTIONS], as in '{0} move 4453'\n"
        "With no command it starts a game. Every command takes --help and --version.\n\n",
        program_name, program_summary);
    std::string_view last_group;
    for (const Command& command : commands()) {
        const std::string_view heading = command.group == last_group ? "" : command.group;
        text += fmt::format("{:<8}{:<21}{}\n", heading, synopsis_of(command), command.summary);
        last_group = command.group;
    }
    return text;
}

std::string command_help(const Command& command) {
    std::string text = fmt::format("Usage: {} {} [OPTIONS]\n\n{}. {}\n\n", program_name,
                                   synopsis_of(command), command.summary, command.details);
    if (command.operands.values.name == moves_operand.values.name && command.name != "play") {
        text += fmt::format("{}\n\n", positions_help);
    }
    text += "Options:\n";
    for (const Option* option : command.options) {
        text += help_row(synopsis_of(*option), help_of(*option));
    }
    text += help_row("-h, --help", "Show this help");
    text += "\nExit status:\n";
    for (const auto& [status, meaning] : statuses_of(command)) {
        text += fmt::format("  {}  {}\n", static_cast<int>(status), meaning);
    }
    return wrapped(text) + fmt::format("\nExample:\n  {}\n", command.example);
}

}  // namespace fourinarow
