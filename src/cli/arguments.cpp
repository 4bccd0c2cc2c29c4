#include "cli/arguments.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "os/failure.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {

Arguments::Arguments(const Command& command, Given given, std::vector<std::string> operands)
    : command_(command), given_(std::move(given)), operands_(std::move(operands)) {
    for (auto& [option, value] : given_) {
        if (option->values.words == nullptr) {
            continue;
        }
        const Values::Words words = option->values.words();
        if (std::find(words.begin(), words.end(), keyword(value)) == words.end()) {
            const bool is_human = keyword(value) == "human";
            fail(unknown_name(option->name, value, words) +
                 (is_human ? " A human plays only in play." : ""));
        }
        value = keyword(value);
    }
}

bool Arguments::accepts(const Option& option) const {
    return std::find(command_.options.begin(), command_.options.end(), &option) !=
           command_.options.end();
}

std::optional<std::string> Arguments::text(const Option& option) const {
    for (const auto& [given, value] : given_) {
        if (given->name == option.name) {
            return value;
        }
    }
    return std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const Option& option, std::uint64_t least,
                                               std::uint64_t most) const {
    const std::optional<std::string> value = text(option);
    if (!value) {
        return std::nullopt;
    }
    const std::optional<std::uint64_t> number = parse_integer<std::uint64_t>(*value);
    if (!number || *number < least || *number > most) {
        fail(fmt::format("{} needs a whole number from {} to {}, not {}.", option.name, least, most,
                         quote(*value)));
    }
    return number;
}

void Arguments::forbid_together(const Option& one, const Option& other) const {
    if (has(one) && has(other)) {
        fail(fmt::format("{} and {} do not go together; give one.", one.name, other.name));
    }
}

void Arguments::require_operands(std::size_t least, std::size_t most) const {
    if (operands_.size() < least) {
        fail(fmt::format("{} needs more: {}", command_.name, quote(command_.operands.name) + '.'));
    }
    if (operands_.size() > most) {
        fail(fmt::format("{} has no use for {}.", command_.name, quote(operands_[most])));
    }
}

void Arguments::fail(std::string_view problem) const {
    fail_usage(command_, problem);
}

void fail_usage(const Command& command, std::string_view problem) {
    throw Failure(fmt::format("{} See '{} {} --help'.", problem, program_name, command.name));
}

}  // namespace fourinarow
