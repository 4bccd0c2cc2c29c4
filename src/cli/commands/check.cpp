#include <algorithm>

#include "check/check_run.hpp"
#include "check/suite.hpp"
#include "cli/settings.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/interruption.hpp"

namespace fourinarow {
namespace {

constexpr Option format_option{"--format",
                               {"FORMAT", [] { return split("text tap junit json"); }},
                               "The format of the report (default: text)",
                               &option::json};
constexpr Option update_option{
    "--update", {}, "Rewrite each FILE so that it expects the present answers"};
constexpr Option against_option{"--against",
                                {"COMMAND"},
                                "Ask this program for each move, to check a port of Alden",
                                &update_option};

CheckOptions check_options_of(const Arguments& arguments, const Settings& settings) {
    CheckOptions options;
    options.records = settings.records;
    options.records.lone_blank_is_start = false;
    options.defaults = {settings.game, settings.player.opponent, settings.seed};
    options.format = arguments.text(format_option).value_or(settings.json ? "json" : "text");
    options.style = settings.style;
    options.style.colour = options.style.colour && options.format == "text";
    if (const std::optional<std::string> given = arguments.text(against_option)) {
        options.port = settings.player;
        options.port->command =
            given->substr(given->starts_with(command_prefix) ? command_prefix.size() : 0);
        if (trim(options.port->command).empty()) {
            arguments.fail("--against needs a command.");
        }
    }
    options.shows_progress = settings.shows_progress;
    return options;
}

ExitStatus run_check(const Arguments& arguments, const Settings& settings) {
    const std::vector<std::string>& files = arguments.operands();
    const bool updates = arguments.has(update_option);
    if (updates && std::find(files.begin(), files.end(), standard_input_path) != files.end()) {
        arguments.fail("--update cannot rewrite standard input; name a file.");
    }
    if (files.empty() && !arguments.has(against_option)) {
        arguments.fail("check needs a FILE of cases, or --against COMMAND to run the suite.");
    }
    if (files.empty() && !suite_for(settings.player.opponent)) {
        arguments.fail(
            "only alden and wary have a suite; for another opponent, give a FILE of cases.");
    }
    CheckRun run(check_options_of(arguments, settings));
    const DeferredInterruption deferred;
    try {
        if (files.empty()) {
            run.check_suite();
        }
        for (const std::string& file : files) {
            run.check(file, updates);
        }
        throw_if_interrupted();
    } catch (const Interrupted&) {
        run.finish_cut_short();
        throw;
    }
    run.finish();
    throw_if_interrupted();
    return run.had_bad_file() ? ExitStatus::Failure : success_unless(run.has_failed());
}

}  // namespace

Command check_command() {
    return {
        "check",
        {{"[FILE...]", nullptr, Values::Kind::File}, 0, no_limit},
        "Run regression cases, or prove a port of Alden",
        "A case is a position with what you expect of it, such as the line '4453 move=6', a row of "
        "a table or a JSON object. The fields move, rule, result, valid and score say what to "
        "expect, and the fields first, opponent and seed set up the case. To read standard input, "
        "give - as the FILE. With --against, your program is asked for each move. It reads one "
        "move string per line, or 'start' for the empty grid, and prints a column for each. If you "
        "give no FILE, it is put through a built-in suite that covers whole games and each branch "
        "of Alden's rule.",
        "fourinarow check --against 'fourinarow move'",
        {&format_option, &update_option, &against_option, &option::timeout, &option::fields,
         &option::first, &option::opponent, &option::seed, &option::json, &option::zero_based,
         &option::color},
        run_check,
        {.success = "Every case passed.",
         .rejected = "A case failed, or your program gave no usable answer.",
         .failure = "The command line was wrong, or a file could not be read or written, or had no "
                    "case to check.",
         .is_verdict = true}};
}

}  // namespace fourinarow
