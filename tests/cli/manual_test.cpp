#include "cli/command.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace fourinarow::test {
namespace {

struct Transcript {
    std::string command;
    std::string output;
};

/// The `$ ` lines of a page's `console` blocks, each with the lines that follow it.
std::vector<Transcript> transcripts_in(const std::filesystem::path& page) {
    std::vector<Transcript> transcripts;
    bool in_block = false;
    for (const std::string& line : lines_of(contents_of(page))) {
        if (line.starts_with("```")) {
            in_block = line == "```console";
        } else if (in_block && line.starts_with("$ ")) {
            transcripts.push_back({line.substr(2), ""});
        } else if (in_block) {
            transcripts.back().output += line + '\n';
        }
    }
    return transcripts;
}

TEST_CASE("the commands in the README and the manual print what they show", "[slow]") {
    std::vector<std::filesystem::path> pages(
        std::filesystem::directory_iterator(source_folder / "docs"), {});
    pages.push_back(source_folder / "README.md");
    std::size_t commands_run = 0;
    for (const std::filesystem::path& page : pages) {
        const Sandbox sandbox;
        for (const Transcript& transcript : transcripts_in(page)) {
            INFO(page.filename() << ": " << transcript.command);
            const bool needs_parallel = transcript.command.find("parallel") != std::string::npos;
            if (!needs_parallel || sandbox.run("command -v parallel").status == 0) {
                CHECK(sandbox.run("exec 2>&1; " + transcript.command).out == transcript.output);
                ++commands_run;
            }
        }
    }
    CHECK(commands_run > 30);
}

TEST_CASE_METHOD(Sandbox,
                 "every command has help, an example that runs, and a place in the manual") {
    const std::string manual = contents_of(source_folder / "docs" / "commands.md");
    for (const Command& command : commands()) {
        INFO(command.name);
        const std::string example(command.example);
        CHECK_THAT(run("fourinarow " + std::string(command.name) + " --help").out, has(example));
        CHECK(run(example).status == (command.name == "validate" ? 1 : 0));
        CHECK_THAT(manual, has('`' + std::string(command.name)));
    }
}

TEST_CASE_METHOD(Sandbox, "the help of a command gives the exit statuses of that command") {
    CHECK_THAT(run("fourinarow validate --help").out,
               has("\n  0  Every position was legal.\n  1  A position was not legal. A run that") &&
                   !has("forfeit"));
    CHECK_THAT(run("fourinarow solve --help").out, has("\n  1  A position") && !has("cut short"));
    CHECK_THAT(run("fourinarow count --help").out, has("\n  2  ") && !has("\n  1  "));
}

TEST_CASE_METHOD(Sandbox, "the help groups the commands, and fits above a prompt at 80 by 24") {
    const std::string help = run("fourinarow --help").out;
    CHECK(lines_of(help).size() < 24);
    for (const std::string& line : lines_of(help)) {
        CHECK(line.size() <= 80);
    }
    CHECK_THAT(help, has("\nPlay    play ") && has("\nAsk     move ") && has("\n        grade "));
}

TEST_CASE_METHOD(Sandbox, "the manual page formats without a warning") {
    if (has_program("groff")) {
        const Run page = run("fourinarow manual | groff -man -ww -Tascii -P-cbou");
        CHECK(page.err.empty());
        CHECK_THAT(page.out, has("--against COMMAND") && has("EXIT STATUS"));
    }
}

TEST_CASE("the page on the library shows the example as it is") {
    CHECK_THAT(contents_of(source_folder / "docs" / "library.md"),
               has(contents_of(source_folder / "examples" / "library" / "ask.cpp")));
}

TEST_CASE_METHOD(Sandbox, "the shell examples work") {
    CHECK(run("fourinarow check examples/regression.txt").status == 0);
    CHECK_THAT(run("examples/coprocess.sh").out, has("You win!"));
    CHECK_THAT(run("fourinarow match cmd:examples/bot.sh random --games 10 --seed 1 --json").out,
               has(R"("forfeits":0)"));
}

TEST_CASE_METHOD(Sandbox, "the port of Alden agrees with him, by the workflow's own commands") {
    if (has_program("python3")) {
        const Run steps =
            run(R"(sed -n 's/^ *run: \(fourinarow .*\)/\1/p' examples/workflow.yml | bash -e)");
        CHECK(steps.status == 0);
        CHECK(lines_of(steps.out).size() == 2);
    }
}

TEST_CASE_METHOD(Sandbox, "an installed copy has its parts in place, and its library links",
                 "[unsanitized]") {
    REQUIRE(run("cmake --install '" FOURINAROW_BUILD_FOLDER "' --prefix \"$PWD/usr\"").status == 0);
    CHECK(run("usr/bin/fourinarow move 7473") == prints("5\n"));
    CHECK(run("cd usr/share; ls man/man1/fourinarow.1 bash-completion/completions/fourinarow "
              "zsh/site-functions/_fourinarow fish/vendor_completions.d/fourinarow.fish")
              .status == 0);
    CHECK(run("cmake -S examples/library -B user -DCMAKE_PREFIX_PATH=\"$PWD/usr\" >log && cmake "
              "--build user >log && user/ask 112233") ==
          prints("Alden takes 4 (win); the exact score is 18\n"));
}

}  // namespace
}  // namespace fourinarow::test
