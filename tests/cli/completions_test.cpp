#include "support/catch.hpp"
#include "support/pty.hpp"

namespace fourinarow::test {
namespace {

TEST_CASE_METHOD(Sandbox, "the committed completions have not drifted") {
    const auto [shell, file] = GENERATE(table<std::string, std::string>(
        {{"bash", "fourinarow.bash"}, {"zsh", "_fourinarow"}, {"fish", "fourinarow.fish"}}));
    INFO("run: build/fourinarow completions " << shell << " > completions/" << file);
    CHECK(run("fourinarow completions " + shell) ==
          prints(contents_of(source_folder / "completions" / file)));
}

const std::vector<std::pair<std::string, std::string>> typed_and_completed = {
    {"vali", "validate"},
    {"move 44 --expl", "move 44 --explain"},
    {"move --opponent wa", "move --opponent wary"},
    {"show --first=al", "show --first=alden"},
    {"--opponent hu", "--opponent human"},
    {"--json vali", "--json validate"},
    {"--json move 44 --expl", "--json move 44 --explain"},
    {"--opponent wary mov", "--opponent wary move"},
    {"--opponent=wary move --expl", "--opponent=wary move --explain"},
    {"--file check solve --no-b", "--file check solve --no-book"},
    {"--json check my-ca", "--json check my-cases"},
    {"match alden per", "match alden perfect"},
    {"check my-ca", "check my-cases"},
    {"move --file my-ca", "move --file my-cases"}};

TEST_CASE_METHOD(Sandbox, "bash and zsh complete commands, options, values and files") {
    const auto [shell, loading] = GENERATE(
        table<std::string, std::string>({{"bash", "source <(fourinarow completions bash)"},
                                         {"zsh", "source <(fourinarow completions zsh)"},
                                         {"zsh",
                                          "fourinarow completions zsh > _fourinarow; fpath=(~ "
                                          "$fpath); autoload compinit; compinit -u"}}));
    if (!has_program(shell)) {
        return;
    }
    write("my-cases", "");
    write(shell == "bash" ? "bashrc" : ".zshrc",
          "PS1='ready> '; " + loading + "; fourinarow() { echo \"<$*>\"; }");
    Pty terminal(*this, shell == "bash" ? "exec bash --rcfile bashrc" : "exec zsh -d");
    REQUIRE(terminal.shows("ready>"));
    for (const auto& [typed, completed] : typed_and_completed) {
        terminal.type("fourinarow " + typed + "\t\r");
        CHECK(terminal.shows('<' + completed + ">\nready>"));
    }
}

TEST_CASE_METHOD(Sandbox, "fish completes commands, options, values and files") {
    if (!has_program("fish")) {
        return;
    }
    write("my-cases", "");
    for (const auto& [typed, completed] : typed_and_completed) {
        CHECK(run("fish --no-config -c 'fourinarow completions fish | source; complete -C "
                  "\"fourinarow " +
                  typed + "\"' | cut -f1")
                  .out == completed.substr(completed.rfind(' ') + 1) + '\n');
    }
}

}  // namespace
}  // namespace fourinarow::test
