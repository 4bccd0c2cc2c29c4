#include <string>

#include <fmt/format.h>

#include "cli/help.hpp"
#include "cli/settings.hpp"
#include "os/output.hpp"
#include "players/roster.hpp"

namespace fourinarow {
namespace {

/// Escapes one line of text, so that roff prints each character as it is.
std::string roff(std::string_view text) {
    std::string line = text.starts_with('.') ? "\\&" : "";
    for (const char c : text) {
        switch (c) {
            case '\\': line += "\\e"; break;
            case '-': line += "\\-"; break;
            case '\'': line += "\\(aq"; break;
            case '~': line += "\\(ti"; break;
            default: line += c;
        }
    }
    return line + '\n';
}

std::string definition(std::string_view term, std::string_view meaning) {
    return ".TP\n.B " + roff(term) + roff(meaning);
}

std::string command_section(const Command& command) {
    std::string section = ".SS " + roff(synopsis_of(command)) +
                          roff(fmt::format("{}. {}", command.summary, command.details));
    for (const Option* option : command.options) {
        section += definition(synopsis_of(*option), help_of(*option) + '.');
    }
    for (const auto& [status, meaning] : statuses_of(command)) {
        section += definition(fmt::format("Exit status {}", static_cast<int>(status)), meaning);
    }
    return section + ".PP\nExample:\n.RS\n.EX\n" + roff(command.example) + ".EE\n.RE\n";
}

std::string manual_page() {
    std::string page = fmt::format(
        ".TH FOURINAROW 1 {5} \"{0} {1}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {2}"
        ".SH SYNOPSIS\n.B {0}\n.RI [ COMMAND \"] [\" OPTIONS ]\n.SH DESCRIPTION\n{3}.PP\n{4}"
        ".SH COMMANDS\n",
        program_name, program_version, roff(program_summary),
        roff("With no command, fourinarow starts a game. Every command takes --help, and --version "
             "prints the version."),
        roff(positions_help), release_date);
    for (const Command& command : commands()) {
        page += command_section(command);
    }
    page += ".SH OPPONENTS\n";
    for (const Opponent opponent : all_opponents()) {
        page += definition(name_of(opponent), profile_of(opponent).summary);
    }
    page += ".SH EXIT STATUS\n" +
            roff(
                "The status is 0 for success, 1 if something was rejected, and 2 if the command "
                "could not run. Each command above says what that means for it.");
    return page + ".SH ENVIRONMENT\n" +
           definition("FOURINAROW_COUNT_FILE",
                      "The file that holds the count of your games. --count-file overrides it.") +
           definition("COLORTERM",
                      "If it is truecolor or 24bit, 256 colours are used in place of 16.") +
           definition("NO_COLOR", "Turns colour off, unless --color always is given.") +
           definition("TERM",
                      "Says how many colours there are: 256 for a name such as xterm-256color, "
                      "none for one such as xterm-mono or vt100, and otherwise 16. If it is dumb, "
                      "there is no colour and play uses line mode.") +
           ".SH FILES\n" + definition("~/.fourinarow", "The count of finished games.") +
           definition(
               "~/.fourinarow.d",
               "Your finished games, the game that you left unfinished, and your progress.") +
           ".SH SEE ALSO\n" + roff("The full manual is installed in share/doc/fourinarow.");
}

ExitStatus run_manual(const Arguments& /*arguments*/, const Settings& /*settings*/) {
    print(manual_page());
    return ExitStatus::Success;
}

}  // namespace

Command manual_command() {
    return {
        "manual",
        {},
        "Print the manual page, in roff",
        "You need this only for a binary that you copied. After installing, run man fourinarow.",
        "fourinarow manual > fourinarow.1",
        {},
        run_manual};
}

}  // namespace fourinarow
