#include "cli/settings.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "notation/position.hpp"
#include "os/output.hpp"
#include "util/phrases.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

/// Returns nothing if the variable is unset or empty.
std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr || *value == '\0' ? std::nullopt : std::optional<std::string>(value);
}

bool is_capable_terminal(int descriptor) {
    return is_terminal(descriptor) && environment_variable("TERM") != "dumb";
}

/// How many colours the terminal claims: 0, 16 or 256. We go by its name, as terminfo's own names
/// do, so that the static binary needs no database. More than 256 count as 256, and 8 as 16.
int colours_of_terminal() {
    const std::string name = environment_variable("TERM").value_or("");
    const std::vector<std::string_view> parts = split(name, "-.+");
    const auto has_part = [&](std::string_view words) {
        return std::ranges::any_of(parts, [&](auto part) { return is_listed(part, words); });
    };
    if (has_part("mono m vt52 vt100 vt102 vt220 vt320 vt420 vt520")) {
        return 0;
    }
    const bool claims_256 =
        has_part("256color direct alacritty contour foot ghostty kitty mintty rio wezterm") ||
        is_listed(environment_variable("COLORTERM").value_or(""), "truecolor 24bit");
    return claims_256 ? 256 : 16;
}

CountFile count_file_of(const Arguments& arguments) {
    if (const auto chosen = arguments.text(option::count_file)) {
        return {*chosen, true};
    }
    if (const auto variable = environment_variable("FOURINAROW_COUNT_FILE")) {
        return {*variable, false};
    }
    const auto home = environment_variable("HOME");
    return {home ? std::optional(Path(*home) / ".fourinarow") : std::nullopt, false};
}

std::vector<std::string> fields_of(const Arguments& arguments) {
    const std::optional<std::string> names = arguments.text(option::fields);
    std::vector<std::string> fields = field_names(names.value_or(""));
    if (names && std::count(fields.begin(), fields.end(), "moves") != 1) {
        arguments.fail("--fields must name one field moves, as in --fields moves,score.");
    }
    return fields;
}

/// Reads the operands as one position. Each operand after the first must be a single move, so `4453
/// 6` is accepted and `4453 4454` is not.
void take_position(const Arguments& arguments, Settings& settings) {
    const std::vector<std::string>& operands = arguments.operands();
    if (settings.file || !settings.records.fields.empty()) {
        arguments.fail(
            "a position on the command line cannot be used with --file or --fields. Give one or "
            "the other.");
    }
    settings.position =
        lone_record(operands.front(), settings.records.pictures ? Layout::Picture : Layout::Line);
    for (const std::string& operand : std::span(operands).subspan(1)) {
        const std::string_view move = trim(operand, " ,;");
        const bool is_side_of_fen = move == "r" || move == "y";
        if (!is_single_move(move) || is_side_of_fen) {
            arguments.fail(
                fmt::format("{} is not a single move. Put quotes round one position, or give "
                            "several on standard input, one per line.",
                            quote(operand)));
        }
        settings.game.further_moves += std::string(move) + ' ';
    }
}

/// Fails unless `--keep` has some `names`, an input with fields, and an output that can hold them.
void require_use_for_kept_fields(std::string_view names, const Arguments& arguments,
                                 const Settings& settings) {
    if (trim(names, ", ").empty()) {
        arguments.fail("--keep needs the names of fields, as in --keep id,player.");
    }
    if (settings.position || settings.records.pictures) {
        arguments.fail(
            "--keep copies fields from a table or JSON, which must come from --file or standard "
            "input.");
    }
    if (!settings.csv && !settings.json) {
        arguments.fail("--keep works only with --csv or --json.");
    }
}

}  // namespace

std::vector<const Option*> with_position_options(std::initializer_list<const Option*> own) {
    std::vector<const Option*> options(own);
    options.insert(options.end(), {&option::first, &option::file, &option::fields, &option::grid,
                                   &option::json, &option::zero_based, &option::color});
    return options;
}

Settings resolve_settings(const Command& command, const Arguments& arguments) {
    const auto word = [&](const Option& option) { return arguments.text(option).value_or(""); };
    const Numbering numbering =
        arguments.has(option::zero_based) ? Numbering::FromZero : Numbering::FromOne;
    const bool has_screen = is_capable_terminal(standard_output);
    const bool wants_colour = word(option::color) != "never" && !environment_variable("NO_COLOR");
    const int colours = colours_of_terminal();
    const bool has_colour =
        word(option::color) == "always" || (wants_colour && has_screen && colours > 0);
    const std::optional<std::uint64_t> seed = arguments.number(option::seed);
    const std::chrono::duration<double> timeout(arguments.seconds(option::timeout).value_or(5));
    const bool pictures = arguments.has(option::grid);
    Settings settings{
        .style = {.numbering = numbering,
                  .colour = has_colour,
                  .appearance = appearance_named(word(option::style)).value_or(Appearance::Ascii),
                  .basic_colours = colours < 256},
        .json = arguments.has(option::json),
        .csv = arguments.has(option::csv),
        .player = {.opponent = opponent_named(word(option::opponent)).value_or(Opponent::Alden),
                   .seed = seed.value_or(fresh_seed()),
                   .timeout = std::chrono::ceil<Milliseconds>(timeout),
                   .numbering = numbering},
        .seed = seed,
        .file = arguments.text(option::file),
        .records = {.numbering = numbering,
                    .fields = fields_of(arguments),
                    .pictures = pictures,
                    .lone_blank_is_start = !pictures},
        .game = {.numbering = numbering, .first = side_named(word(option::first))},
        .position = std::nullopt,
        .count_file = count_file_of(arguments),
        .has_screen = has_screen,
        .shows_progress = is_capable_terminal(standard_error),
    };
    if (word(option::opponent).starts_with(command_prefix)) {
        settings.player = player_named(word(option::opponent), arguments, settings);
    }
    if (command.operands.are_one_position && !arguments.operands().empty()) {
        take_position(arguments, settings);
    }
    if (const std::optional<std::string> kept = arguments.text(option::keep)) {
        require_use_for_kept_fields(*kept, arguments, settings);
    }
    return settings;
}

void show_fresh_seed(const Settings& settings) {
    if (!settings.seed && is_terminal(standard_error)) {
        write_error_stream(
            fmt::format("To repeat this run, pass --seed {}\n", settings.player.seed));
    }
}

double least_percent(const Arguments& arguments) {
    const std::string text = arguments.text(option::at_least).value_or("0");
    const double percent =
        parse_decimal(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0))).value_or(-1);
    if (percent < 0 || percent > 100) {
        arguments.fail(
            fmt::format("--at-least: give a percentage from 0 to 100, not {}.", quote(text)));
    }
    if (percent > 0 && percent <= 1 && !text.ends_with('%')) {
        arguments.fail(
            fmt::format("--at-least takes a percentage, so write {0:g} or {0:g}%. If you do mean "
                        "{1:g} per cent, write {1:g}%.",
                        100 * percent, percent));
    }
    return percent;
}

PlayerSpec player_named(const std::string& name, const Arguments& arguments,
                        const Settings& settings) {
    PlayerSpec player = settings.player;
    if (name.starts_with(command_prefix) && !trim(name.substr(command_prefix.size())).empty()) {
        player.command = name.substr(command_prefix.size());
    } else if (const std::optional<Opponent> opponent = opponent_named(keyword(name))) {
        player.opponent = *opponent;
    } else {
        arguments.fail(unknown_name("opponent", name, opponent_names()) +
                       " For a program, write cmd:COMMAND.");
    }
    return player;
}

}  // namespace fourinarow
