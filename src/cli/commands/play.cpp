#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "os/environment.hpp"
#include "os/output.hpp"
#include "play/line_mode.hpp"
#include "records/entry.hpp"
#include "render/json_answers.hpp"
#include "tui/screen_mode.hpp"

namespace fourinarow {
namespace {

constexpr Option partner_option{
    "--opponent", {"NAME", partner_names}, "Whom you play; alden by default"};
constexpr Option plain_option{
    "--plain", {}, "Use line mode at a terminal too, as for a screen reader"};
constexpr Option pace_option{
    "--pace", {"MS"}, "The opponent's pause; 400 by default, and 0 also stops discs falling"};
constexpr Option no_count_option{"--no-count", {}, "Leave the count file alone"};
constexpr Option start_grid_option{
    "--grid", {}, "Start from a picture: MOVES, --file, or standard input up to a blank line"};
constexpr Option start_file_option{
    "--file", {"FILE", nullptr, true}, "Start from the first position in a file"};

PlayOptions play_options_of(const Arguments& arguments) {
    PlayOptions options;
    options.setup.first = entry_options_of(arguments).first.value_or(Side::You);
    if (const std::optional<std::string> name = arguments.text(partner_option)) {
        options.setup.opponent = opponent_named(*name);
    }
    options.seed = arguments.number(option::seed);
    options.style = style_of(arguments);
    options.counts = !arguments.has(no_count_option);
    options.count_file = arguments.text(option::count_file);
    return options;
}

Result<Entry> first_entry_in(LineReader& lines, const Arguments& arguments) {
    RecordOptions options = record_options_of(arguments);
    // On standard input commands follow, and `moves` is one of them.
    options.skips_titles = arguments.text(option::file) != standard_input_path;
    RecordReader reader(lines, options);
    const Record* record = reader.next();
    if (record == nullptr) {
        return Error{ErrorKind::BadRecord, "the input holds no position to start from"};
    }
    return read_entry(*record, entry_options_of(arguments));
}

/// Nothing for a game from the empty grid. `typed` is standard input.
std::optional<Result<Entry>> starting_entry(const Arguments& arguments, LineReader& typed) {
    if (const std::optional<GivenPosition> given = position_operand(arguments)) {
        return read_entry(given->record, given->options);
    }
    const std::optional<std::string> path = arguments.text(option::file);
    if (path && *path != standard_input_path) {
        Input file(*path);
        LineReader lines(file);
        return first_entry_in(lines, arguments);
    }
    if (!path && !arguments.has(option::grid)) {
        return std::nullopt;
    }
    if (is_terminal(standard_input)) {
        write_error_stream("Paste the position, then press Enter on an empty line.\n");
    }
    return first_entry_in(typed, arguments);
}

ExitStatus reject_start(const Error& error, const Arguments& arguments) {
    const std::string input = arguments.operands().empty() ? "" : arguments.operands().front();
    if (arguments.has(option::json)) {
        std::string line;
        JsonObject object(line);
        add_error(object.add("input", input), error);
        object.close_line();
        print(line);
    }
    write_error_stream(describe_operand_error(input, error) + '\n');
    return ExitStatus::Rejected;
}

ExitStatus run_play(const Arguments& arguments) {
    constexpr std::uint64_t slowest_pace = 60'000;
    const Milliseconds pace(arguments.number(pace_option, 0, slowest_pace).value_or(400));
    const PlayOptions options = play_options_of(arguments);
    Input input(standard_input_path);
    LineReader lines(input);
    const std::optional<Result<Entry>> start = starting_entry(arguments, lines);
    if (const auto error =
            start ? (*start ? turn_unknown(**start) : start->error()) : std::nullopt) {
        return reject_start(*error, arguments);
    }
    Host host(options);
    const Response opening = start ? host.load(**start) : host.welcome();
    const bool json = arguments.has(option::json);
    if (json || arguments.has(plain_option) || !is_terminal(standard_input) ||
        !is_capable_terminal(standard_output)) {
        return success_unless(play_in_lines(host, opening, input, lines, json));
    }
    play_on_screen(host, opening, pace);
    return ExitStatus::Success;
}

}  // namespace

Command play_command() {
    return {
        "play",
        moves_operand,
        "Play a game; also what runs with no command",
        "At a terminal, press 1 to 7 or click a column, and type help for the rest. In a pipe it "
        "reads the same commands, one per line. MOVES resumes a game, as in 4453.",
        R"(printf '4334312\n' | fourinarow play --no-count)",
        {&option::first, &partner_option, &option::seed, &option::style, &option::color,
         &pace_option, &plain_option, &option::json, &start_grid_option, &start_file_option,
         &no_count_option, &option::count_file, &option::zero_based},
        run_play};
}

}  // namespace fourinarow
