// The table of commands. The parser, the help, the manual page and the completions are all made
// from it.
#pragma once

#include <cstdint>
#include <limits>
#include <set>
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

/// The values that an option or an operand accepts.
struct Values {
    /// A `Player` is one of the words, or `cmd:` and a command.
    enum class Kind : std::uint8_t { Text, File, WholeNumber, Seconds, Player };
    using Words = std::vector<std::string_view>;

    std::string_view name;       ///< Such as `FILE`. It is empty if no value is accepted.
    Words (*words)() = nullptr;  ///< Lists the choices, if there is a fixed set of them.
    Kind kind = Kind::Text;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
};

inline constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
inline constexpr Values file_name{"FILE", nullptr, Values::Kind::File};

constexpr Values whole_number(std::string_view name, std::uint64_t least = 0,
                              std::uint64_t most = no_limit) {
    return {name, nullptr, Values::Kind::WholeNumber, least, most};
}

struct Option {
    std::string_view name;  ///< The name with its dashes, such as `--json`.
    Values values;
    std::string_view help;
    const Option* excludes = nullptr;
};

struct Operands {
    Values values;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    bool are_one_position = false;
};

/// What a command's exit statuses mean, in the words of its help.
struct Statuses {
    std::string_view success = "The command succeeded.";
    std::string_view rejected{};  ///< It is empty if the command never has this status.
    std::string_view failure =
        "The command line was wrong, or a file could not be read or written.";
    /// If the status is a verdict, a run whose reader leaves early is rejected, because it has not
    /// passed.
    bool is_verdict = false;
};

inline constexpr Statuses answering_statuses{.success = "Every position was answered.",
                                             .rejected = "A position was bad."};

class Arguments;
struct Settings;

struct Command {
    std::string_view name;
    Operands operands;
    std::string_view summary;  ///< One line for the list of commands.
    std::string_view details;
    std::string_view example;
    std::vector<const Option*> options;
    ExitStatus (*run)(const Arguments&, const Settings&);
    Statuses statuses{};
    std::string_view group{};  ///< Its heading in the help, such as `Play`. `commands` fills it in.
};

/// Every command, in the order of the help.
std::span<const Command> commands();

/// The options of any command that take a value. A word after one of these is never the command.
std::set<std::string_view> options_with_values();

inline constexpr std::string_view program_version = FOURINAROW_VERSION;
inline constexpr std::string_view release_date = FOURINAROW_DATE;

}  // namespace fourinarow
