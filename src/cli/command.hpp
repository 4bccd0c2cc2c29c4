// Commands are data. Parsing, help, the manual page and completions all come from these rows.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace fourinarow {

inline constexpr std::string_view program_name = "fourinarow";

enum class ExitStatus : std::uint8_t {
    Success = 0,
    Rejected = 1,  ///< A bad position, a failed check, a forfeit and the like.
    Failure = 2,   ///< Wrong usage, or a file that cannot be read or written.
};

constexpr ExitStatus success_unless(bool rejected) {
    return rejected ? ExitStatus::Rejected : ExitStatus::Success;
}

/// What may stand after an option, or as an operand.
struct Values {
    using Words = std::vector<std::string_view>;

    std::string_view name;       ///< As in a synopsis. Empty if nothing may.
    Words (*words)() = nullptr;  ///< The choices, where they are a list.
    bool is_file = false;
};

struct Option {
    std::string_view name;  ///< With its dashes.
    Values values;
    std::string_view help;
};

class Arguments;

struct Command {
    std::string_view name;
    Values operands;
    std::string_view summary;  ///< A phrase, for lists.
    std::string_view details;
    std::string_view example;
    std::vector<const Option*> options;
    ExitStatus (*run)(const Arguments&);
};

/// Every command, in the order of the help.
std::span<const Command> commands();

/// Null if there is none.
const Command* command_named(std::string_view name);

std::string_view program_version();

}  // namespace fourinarow
