#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/settings.hpp"
#include "os/output.hpp"
#include "render/wording.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

std::string origin_comment(std::string_view shell) {
    return fmt::format("# Made by '{} completions {}'. Change the command table, not this file.\n",
                       program_name, shell);
}

std::string words_of(const Values& values) {
    return values.words != nullptr ? fmt::format("{}", fmt::join(values.words(), " ")) : "";
}

/// `text` for use inside single quotes, with a backslash before each of `special`.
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
    return origin_comment("bash") + fmt::format(R"(_fourinarow() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
    local command=${{COMP_WORDS[1]}} options='' words='' files='' reply
    # Bash splits --name=value into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    fi
    [[ $command == -* ]] && command=play
    case $command in
{}    esac
    if ((COMP_CWORD == 1)); then
        words='{}' options+=' --version' files=''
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
                                                cases, fmt::join(names_of(commands()), " "));
}

std::string zsh_completions() {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands()) {
        summaries += fmt::format("    '{}:{}'\n", command.name, single_quoted(command.summary));
        cases += zsh_case(command);
    }
    return fmt::format(R"(#compdef fourinarow
{}local command=play
local -a commands=(
{})
if [[ $words[2] != -* ]]; then
    if ((CURRENT == 2)); then
        _describe command commands
        return
    fi
    command=$words[2]
    shift words
    ((CURRENT--))
elif ((CURRENT == 2)); then
    compadd -- --version
fi
case $command in
{}esac
)",
                       origin_comment("zsh"), summaries, cases);
}

std::string fish_completions() {
    std::string text = origin_comment("fish") + R"(function __fourinarow_wants_command
    test (count (commandline -opc)) -eq 1
end

# Options with no command before them are those of play.
function __fourinarow_runs --argument-names name
    set -l words (commandline -opc) play
    string match -q -- '-*' $words[2]; and set words[2] play
    test $words[2] = $name
end

complete -c fourinarow -f
complete -c fourinarow -l help -d 'Show help'
complete -c fourinarow -n __fourinarow_wants_command -l version -d 'Show the version'
)";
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
            "An installed copy has them in place already.",
            "fourinarow completions fish > fourinarow.fish",
            {},
            run_completions};
}

}  // namespace fourinarow
