#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "cli/completion_scripts.hpp"
#include "os/output.hpp"
#include "present/wording.hpp"

namespace fourinarow {
namespace {

Values::Words shell_names() {
    return {"bash", "zsh", "fish"};
}

ExitStatus run_completions(const Arguments& arguments) {
    arguments.require_operands(1, 1);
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
            {"SHELL", shell_names},
            "Print the completion script for bash, zsh or fish",
            "An installed copy has them in place already.",
            "fourinarow completions fish > fourinarow.fish",
            {},
            run_completions};
}

}  // namespace fourinarow
