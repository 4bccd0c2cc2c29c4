// One command's parsed command line. A bad value throws `Failure`, naming the option.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.hpp"

namespace fourinarow {

class Arguments {
public:
    /// A flag's text is empty.
    using Given = std::vector<std::pair<const Option*, std::string>>;

    /// Checks each value that must be one of a list.
    Arguments(const Command& command, Given given, std::vector<std::string> operands);

    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

    /// Whether the command has this option, given or not.
    [[nodiscard]] bool accepts(const Option& option) const;

    /// Options are matched by name, so a command may word a shared one in its own way.
    [[nodiscard]] bool has(const Option& option) const { return text(option).has_value(); }
    [[nodiscard]] std::optional<std::string> text(const Option& option) const;
    [[nodiscard]] std::optional<std::uint64_t> number(
        const Option& option, std::uint64_t least = 0,
        std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;

    /// Fails if both were given.
    void forbid_together(const Option& one, const Option& other) const;

    /// Fails unless there are from `least` to `most` operands.
    void require_operands(std::size_t least, std::size_t most) const;

    /// Throws `Failure`, pointing to the command's help.
    [[noreturn]] void fail(std::string_view problem) const;

private:
    const Command& command_;
    Given given_;
    std::vector<std::string> operands_;
};

[[noreturn]] void fail_usage(const Command& command, std::string_view problem);

}  // namespace fourinarow
