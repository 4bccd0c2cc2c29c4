#include "cli/parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// Says in our own words what CLI11 would reject, or worse, take: it reads `--file= x` as
/// `--file x`, and `--file --json` as a file.
void check_option_word(const Command& command, std::string_view word, const std::string* next) {
    const std::string_view name = word.substr(0, word.find('='));
    std::vector<std::string_view> names;
    for (const Option* option : command.options) {
        names.push_back(option->name);
        if (option->name != name) {
            continue;
        }
        const bool is_joined = name.size() < word.size();
        const bool has_value = is_joined
                                   ? word.size() > name.size() + 1
                                   : next != nullptr && !next->empty() && !next->starts_with("--");
        if (option->values.name.empty() && is_joined) {
            fail_usage(command, fmt::format("{} takes no value.", name));
        }
        if (!option->values.name.empty() && !has_value) {
            fail_usage(command,
                       fmt::format("{0} needs a value: {0} {1}.", name, option->values.name));
        }
        return;
    }
    fail_usage(command, fmt::format("{} has no option {}.{}", command.name, quote(name),
                                    did_you_mean(name, names)));
}

}  // namespace

bool is_option_word(std::string_view word) {
    return word.size() > 1 && word[0] == '-' &&
           (is_letter(word[1]) || (word[1] == '-' && word.size() > 2 && is_letter(word[2])));
}

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
    const auto separator = std::find(words.begin(), words.end(), "--");
    const std::vector<std::string> after_separator(separator + (separator != words.end() ? 1 : 0),
                                                   words.end());
    words.erase(separator, words.end());
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (is_option_word(words[i])) {
            check_option_word(command, words[i], i + 1 < words.size() ? &words[i + 1] : nullptr);
        }
    }

    // Operands are taken as extras, since a positional vector would split `[4,4,5]` at its commas.
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    Arguments::Given given;
    for (const Option* option : command.options) {
        const std::string name(option->name);
        const auto keep = [&given, option](const std::string& value) {
            given.emplace_back(option, value);
        };
        if (option->values.name.empty()) {
            app.add_flag_callback(name, [keep] { keep(""); });
        } else {
            app.add_option_function<std::string>(name, keep)->take_last();
        }
    }
    try {
        std::reverse(words.begin(), words.end());
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        fail_usage(command, fmt::format("{}.", error.what()));
    }
    std::vector<std::string> operands = app.remaining();
    operands.insert(operands.end(), after_separator.begin(), after_separator.end());
    return {command, std::move(given), std::move(operands)};
}

}  // namespace fourinarow
