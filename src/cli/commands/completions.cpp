// Writes the completion scripts from the command table. Each script finds the command as `main`
// does: it may come after options, and until one is named the options are those of `play`.
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/settings.hpp"
#include "os/output.hpp"
#include "util/text.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

std::string origin_comment(std::string_view shell) {
    return fmt::format("# Made by '{} completions {}'. Change the command table, not this file.\n",
                       program_name, shell);
}

std::string with_spaces(const auto& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

std::string words_of(const Values& values) {
    return values.words != nullptr ? with_spaces(values.words()) : "";
}

/// Escapes `text` for use inside single quotes, and puts a backslash before each character that is
/// in `special`.
std::string single_quoted(std::string_view text, std::string_view special = "") {
    std::string inside;
    for (const char c : text) {
        inside += contains(special, c) ? "\\" : "";
        inside += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return inside;
}

std::string bash_offer(const Values& values) {
    return values.kind == Values::Kind::File ? "files=1"
                                             : fmt::format("words='{}'", words_of(values));
}

std::string bash_case(const Command& command) {
    std::string names;
    std::string value_cases;
    for (const Option* option : command.options) {
        names += fmt::format("{} ", option->name);
        if (!option->values.name.empty()) {
            value_cases +=
                fmt::format("        {}) {} ;;\n", option->name, bash_offer(option->values));
        }
    }
    return fmt::format(
        "    {})\n        options='{}--help'\n        case $previous in\n{}        *) {} ;;\n"
        "        esac\n        ;;\n",
        command.name, names, value_cases, bash_offer(command.operands.values));
}

std::string zsh_action(const Values& values) {
    if (values.kind == Values::Kind::File) {
        return "_files";
    }
    return "(" + words_of(values) + ")";
}

std::string zsh_case(const Command& command) {
    std::string text = fmt::format("{})\n    _arguments \\\n", command.name);
    for (const Option* option : command.options) {
        const bool takes_value = !option->values.name.empty();
        text += fmt::format(
            "        '{}{}[{}]{}' \\\n", option->name, takes_value ? "=" : "",
            single_quoted(option->help, "[]:"),
            takes_value ? fmt::format(":{}:{}", option->values.name, zsh_action(option->values))
                        : "");
    }
    if (!command.operands.values.name.empty()) {
        text += fmt::format("        '*:{}:{}' \\\n", command.operands.values.name,
                            zsh_action(command.operands.values));
    }
    return text + "        '--help[Show help]'\n    ;;\n";
}

std::string fish_offer(const Values& values) {
    if (values.kind == Values::Kind::File) {
        return " -F";
    }
    return values.words != nullptr ? " -f -a '" + words_of(values) + "'" : " -f";
}

std::string fish_lines(const Command& command) {
    const std::string start =
        fmt::format("complete -c {} -n '__fourinarow_runs {}'", program_name, command.name);
    std::string text = fmt::format("\ncomplete -c {} -n __fourinarow_wants_command -a {} -d '{}'\n",
                                   program_name, command.name, single_quoted(command.summary));
    if (command.operands.values.kind == Values::Kind::File ||
        command.operands.values.words != nullptr) {
        text += start + fish_offer(command.operands.values) + '\n';
    }
    for (const Option* option : command.options) {
        text += fmt::format("{} -l {}{} -d '{}'\n", start, option->name.substr(2),
                            option->values.name.empty() ? "" : " -r" + fish_offer(option->values),
                            single_quoted(option->help));
    }
    return text;
}

std::string bash_completions() {
    std::string cases;
    for (const Command& command : commands()) {
        cases += bash_case(command);
    }
    return fmt::format(R"({origin}_fourinarow() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local commands='{commands}'
    local with_values='{with_values}'
    local command='' options='' words='' files='' index word reply
    # Bash splits --name=value into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi
    # The command is the first word that names one and is not the value of an option.
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${{COMP_WORDS[index]}}
        if [[ " $commands " == *" $word "* && " = $with_values " != *" ${{COMP_WORDS[index - 1]}} "* ]]; then
            command=$word
            break
        fi
    done
    case ${{command:-play}} in
{cases}    esac
    if [[ ! $command && " $with_values " != *" $previous "* ]]; then
        words=$commands options+=' --version' files=''
    fi
    [[ $current == -* ]] && words=$options files=''
    COMPREPLY=()
    [[ $files ]] && compopt -o filenames 2>/dev/null
    while IFS= read -r reply; do
        COMPREPLY+=("$reply")
    done < <(compgen ${{files:+-f}} -W "$words" -- "$current")
}}
complete -F _fourinarow fourinarow
)",
                       fmt::arg("origin", origin_comment("bash")), fmt::arg("cases", cases),
                       fmt::arg("commands", with_spaces(names_of(commands()))),
                       fmt::arg("with_values", with_spaces(options_with_values())));
}

std::string zsh_completions() {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands()) {
        summaries += fmt::format("    '{}:{}'\n", command.name, single_quoted(command.summary));
        cases += zsh_case(command);
    }
    return fmt::format(R"(#compdef fourinarow
{origin}_fourinarow() {{
local command index
local -a summaries=(
{summaries})
local -a names=(${{summaries%%:*}})
local -a with_values=({with_values})
# The command is the first word that names one and is not the value of an option.
for ((index = 2; index < CURRENT; index++)); do
    if ((${{names[(Ie)$words[index]]}} && ! ${{with_values[(Ie)$words[index-1]]}})); then
        command=$words[index]
        words[index]=()
        ((CURRENT--))
        break
    fi
done
if [[ -z $command ]] && ((! ${{with_values[(Ie)$words[CURRENT-1]]}})); then
    if [[ $words[CURRENT] != -* ]]; then
        _describe command summaries
        return
    fi
    compadd -- --version
fi
case ${{command:-play}} in
{cases}esac
}}

# From a folder of completions this file is run for a completion. If sourced, it must ask for them.
if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
    _fourinarow "$@"
else
    (($+functions[compdef])) || {{ autoload -Uz compinit && compinit }}
    compdef _fourinarow fourinarow
fi
)",
                       fmt::arg("origin", origin_comment("zsh")), fmt::arg("cases", cases),
                       fmt::arg("summaries", summaries),
                       fmt::arg("with_values", with_spaces(options_with_values())));
}

std::string fish_completions() {
    std::string text =
        fmt::format(R"({origin}function __fourinarow_takes_value --argument-names word
    contains -- "$word" {with_values}
end

# The command is the first word that names one and is not the value of an option.
function __fourinarow_command
    set -l previous
    for word in (commandline -opc)
        if contains -- $word {commands}
            and not __fourinarow_takes_value $previous
            echo $word
            return 0
        end
        set previous $word
    end
    return 1
end

function __fourinarow_wants_command
    not __fourinarow_command >/dev/null
    and not __fourinarow_takes_value (commandline -opc)[-1]
end

function __fourinarow_runs --argument-names name
    test $name = (__fourinarow_command; or echo play)
end

complete -c fourinarow -f
complete -c fourinarow -l help -d 'Show help'
complete -c fourinarow -n __fourinarow_wants_command -l version -d 'Show the version'
)",
                    fmt::arg("origin", origin_comment("fish")),
                    fmt::arg("commands", with_spaces(names_of(commands()))),
                    fmt::arg("with_values", with_spaces(options_with_values())));
    for (const Command& command : commands()) {
        text += fish_lines(command);
    }
    return text;
}

Values::Words shell_names() {
    return {"bash", "zsh", "fish"};
}

ExitStatus run_completions(const Arguments& arguments, const Settings& /*settings*/) {
    const std::string& shell = arguments.operands().front();
    if (shell == "bash") {
        print(bash_completions());
    } else if (shell == "zsh") {
        print(zsh_completions());
    } else if (shell == "fish") {
        print(fish_completions());
    } else {
        arguments.fail(unknown_name("shell", shell, shell_names()));
    }
    return ExitStatus::Success;
}

}  // namespace

Command completions_command() {
    return {"completions",
            {{"SHELL", shell_names}, 1, 1},
            "Print the completion script for bash, zsh or fish",
            "You need this only for a binary that you copied, since installing puts the scripts in "
            "place.",
            "fourinarow completions fish > fourinarow.fish",
            {},
            run_completions};
}

}  // namespace fourinarow
