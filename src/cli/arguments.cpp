#include "cli/arguments.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "game/played_game.hpp"
#include "match/player.hpp"
#include "os/failure.hpp"
#include "util/phrases.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Returns what is wrong with `text`, or an empty string if it is good. A good value is rewritten
/// in its plainest form, because CLI11 would read 010 as 8 and turn -1 into a huge number.
std::string check_value(const Values& values, std::string& text) {
    if (values.kind == Values::Kind::WholeNumber) {
        const auto number = parse_integer<std::uint64_t>(text);
        if (!number || *number < values.least || *number > values.most) {
            return fmt::format("give a whole number from {} to {}, not {}", values.least,
                               values.most, quote(text));
        }
        text = std::to_string(*number);
    } else if (values.kind == Values::Kind::Seconds) {
        const double seconds = parse_decimal(text).value_or(0);
        if (!(seconds > 0 && seconds <= static_cast<double>(values.most))) {
            return fmt::format("give a number of seconds above 0 and up to {}, not {}", values.most,
                               quote(text));
        }
    } else if (values.words != nullptr && text.starts_with(command_prefix)) {
        return values.kind == Values::Kind::Player ? ""
                                                   : "cmd:COMMAND names an opponent only for play, "
                                                     "move, replay, trap, match and grade";
    } else if (values.words != nullptr) {
        const Values::Words words = values.words();
        if (std::count(words.begin(), words.end(), keyword(text)) == 0) {
            return unknown_name("value", text, words) +
                   (keyword(text) == human_name ? " Only the play command accepts human." : "");
        }
        text = keyword(text);
    }
    return "";
}

template <typename Keep>
CLI::Option* declare(CLI::App& app, const Option& option, Keep keep) {
    const std::string name(option.name);
    const Values& values = option.values;
    if (values.name.empty()) {
        return app.add_flag_callback(name, [keep] { keep(""); });
    }
    CLI::Option* declared = nullptr;
    switch (values.kind) {
        case Values::Kind::WholeNumber:
            declared = app.add_option_function<std::uint64_t>(name, keep);
            break;
        case Values::Kind::Seconds: declared = app.add_option_function<double>(name, keep); break;
        default: declared = app.add_option_function<std::string>(name, keep);
    }
    return declared->take_last()->transform(
        CLI::Validator([&values](std::string& text) { return check_value(values, text); }, ""));
}

}  // namespace

Arguments::Arguments(const Command& command, std::vector<std::string> words, bool names_its_command)
    : command_(command), names_its_command_(names_its_command) {
    const auto separator = std::find(words.begin(), words.end(), "--");
    for (auto word = words.begin(); word != separator; ++word) {
        check_option_word(*word, word + 1 != separator ? std::string_view(word[1]) : "");
    }
    // Operands are taken as extras, since a positional vector would split `[4,4,5]` at its commas.
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    for (const Option* option : command.options) {
        declare(app, *option, [this, option](const Value& value) { given_[option->name] = value; });
    }
    for (const Option* option : command.options) {
        if (option->excludes != nullptr) {
            app.get_option(std::string(option->name))
                ->excludes(std::string(option->excludes->name));
        }
    }
    try {
        app.parse(std::vector(std::make_reverse_iterator(separator), words.rend()));
    } catch (const CLI::ParseError& error) {
        fail(fmt::format("{}.", trim(error.what(), ".")));
    }
    operands_ = app.remaining();
    operands_.insert(operands_.end(), separator + (separator != words.end() ? 1 : 0), words.end());
    if (operands_.size() < command.operands.least) {
        fail(fmt::format("{} is missing an argument: it takes {}.", command.name,
                         command.operands.values.name));
    }
    if (operands_.size() > command.operands.most) {
        fail(fmt::format("{} does not take the extra argument {}.", command.name,
                         quote(operands_[command.operands.most])));
    }
}

/// Refuses three mistakes that CLI11 would accept. It would take an unknown option for an operand,
/// `--file= x` for `--file x`, and the `--json` of `--file --json` for the name of a file.
void Arguments::check_option_word(std::string_view word, std::string_view next) const {
    if (!is_option_word(word)) {
        return;
    }
    const std::string_view name = word.substr(0, word.find('='));
    const bool is_joined = name.size() < word.size();
    const bool has_value =
        is_joined ? word.size() > name.size() + 1 : !next.empty() && !next.starts_with("--");
    std::vector<std::string_view> names;
    for (const Option* option : command_.options) {
        const std::string_view wanted = option->values.name;
        if (option->name != name) {
            names.push_back(option->name);
        } else if (wanted.empty() ? !is_joined : has_value) {
            return;
        } else {
            fail(wanted.empty() ? fmt::format("{} takes no value.", name)
                                : fmt::format("{0} needs a value: {0} {1}.", name, wanted));
        }
    }
    fail(fmt::format("{} has no option {}.{}", command_.name, quote(name),
                     did_you_mean(name, names)));
}

bool Arguments::accepts(const Option& option) const {
    return std::ranges::count(command_.options, option.name, &Option::name) > 0;
}

void Arguments::fail(std::string_view problem) const {
    throw Failure(fmt::format("{} See '{} {} --help'.", problem, program_name, command_.name));
}

bool is_option_word(std::string_view word) {
    return word.size() > 1 && word[0] == '-' &&
           (is_letter(word[1]) || (word[1] == '-' && word.size() > 2 && is_letter(word[2])));
}

}  // namespace fourinarow
