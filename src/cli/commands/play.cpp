#include "cli/batch.hpp"
#include "os/output.hpp"
#include "play/line_mode.hpp"
#include "play/verbs.hpp"
#include "records/record.hpp"
#include "render/json_answers.hpp"
#include "tui/screen_mode.hpp"
#include "util/random.hpp"

namespace fourinarow {
namespace {

constexpr Option partner_option{
    "--opponent", {"NAME", partner_names}, "Whom you play; alden by default"};
constexpr Option plain_option{
    "--plain", {}, "Use line mode at a terminal too, as for a screen reader"};
constexpr Option pace_option{
    "--pace", whole_number("MS", 0, slowest_pace.count()),
    "The opponent's pause; 400 by default, and 0 also stops discs falling"};
constexpr Option no_count_option{
    "--no-count", {}, "Store nothing: no count, history or saved game"};
constexpr Option start_grid_option{
    "--grid", {}, "Start from a picture: MOVES, --file, or standard input up to a blank line"};
constexpr Option start_file_option{"--file", file_name, "Start from the first position in a file"};

constexpr Option continue_option{
    "--continue", {}, "Pick up the saved game and settings, and go on saving"};

/// The options that were given take the place of what was `saved`.
PlayOptions play_options_of(const Arguments& arguments, const Settings& settings,
                            const SavedGame& saved) {
    PlayOptions options{saved.round.setup, settings.seed, settings.style};
    options.setup.first = settings.game.first.value_or(options.setup.first);
    if (const std::optional<std::string> name = arguments.text(partner_option)) {
        options.setup.opponent = opponent_named(*name);
    }
    options.style.unicode = arguments.has(option::style) ? settings.style.unicode : saved.unicode;
    options.pace = Milliseconds(arguments.number(pace_option).value_or(saved.pace.count()));
    options.count_file =
        arguments.has(no_count_option) ? std::nullopt : std::optional(settings.count_file);
    options.has_person = is_terminal(standard_input);
    options.saves = is_terminal(standard_input) || arguments.has(continue_option);
    return options;
}

Result<GameRecord> first_game_in(LineReader& lines, const Settings& settings) {
    RecordOptions options = settings.records;
    // On standard input commands follow, and `moves` is one of them.
    options.skips_titles = settings.file != standard_input_path;
    RecordReader reader(lines, options);
    const Record* record = reader.next();
    if (record == nullptr) {
        return Error{ErrorKind::BadRecord, "the input holds no position to start from"};
    }
    return read_game(*record, settings.game);
}

/// Nothing for a game from the empty grid. `typed` is standard input.
std::optional<Result<GameRecord>> starting_game(const Settings& settings, LineReader& typed) {
    if (settings.position) {
        return read_game(*settings.position, settings.game);
    }
    if (settings.file && *settings.file != standard_input_path) {
        Input file(*settings.file);
        LineReader lines(file);
        return first_game_in(lines, settings);
    }
    if (!settings.file && !settings.records.pictures) {
        return std::nullopt;
    }
    if (is_terminal(standard_input)) {
        write_error_stream("Paste the position, then press Enter on an empty line.\n");
    }
    return first_game_in(typed, settings);
}

ExitStatus reject_start(const Error& error, const Settings& settings) {
    const std::string_view input = settings.position ? settings.position->input : "";
    if (settings.json) {
        std::string line;
        JsonObject object(line);
        add_error(object.add("input", input), error);
        object.close_line();
        print(line);
    }
    write_error_stream(describe_operand_error(input, error) + '\n');
    return ExitStatus::Rejected;
}

/// A `saved` game that is not taken up is never replaced unannounced.
Response open_game(Session& session, const std::optional<GameRecord>& start, const Round& saved,
                   bool continues) {
    if (continues && saved.game.size() > 0 && saved.setup == session.setup()) {
        session.resume(saved);
        return response::Resumed{};
    }
    if (is_in_progress(saved) && session.options().has_person) {
        session.remember(saved);
    } else if (is_in_progress(saved)) {
        write_error_stream(
            "The saved game has another opponent or opener, so this is a new one. A drop replaces "
            "it.\n");
    }
    return start ? load(session, *start) : response::Started{};
}

ExitStatus run_play(const Arguments& arguments, const Settings& settings) {
    if (arguments.has(continue_option) &&
        (settings.position || settings.file || settings.records.pictures)) {
        arguments.fail("--continue takes up the saved game, so it has no use for a position.");
    }
    Input input(standard_input_path);
    LineReader lines(input);
    const std::optional<Result<GameRecord>> start = starting_game(settings, lines);
    if (const auto error =
            start ? (*start ? turn_unknown(**start) : start->error()) : std::nullopt) {
        return reject_start(*error, settings);
    }
    const bool continues = arguments.has(continue_option);
    SavedGame saved;
    std::optional<Failure> unread;
    try {
        const bool has_use =
            continues || (is_terminal(standard_input) && !arguments.has(no_count_option));
        saved = has_use ? load_saved_game(settings.count_file).value_or(saved) : saved;
    } catch (const Failure& failure) {
        unread = failure;
    }
    Session session(play_options_of(arguments, settings, continues ? saved : SavedGame()));
    if (unread && continues) {
        session.store().warn("this game is not saved", *unread);
    }
    const Response opening =
        open_game(session, start ? std::optional(**start) : std::nullopt, saved.round, continues);
    if (settings.json || arguments.has(plain_option) || !is_terminal(standard_input) ||
        !settings.has_screen) {
        return success_unless(play_in_lines(session, opening, input, lines, settings.json));
    }
    play_on_screen(session, opening);
    return ExitStatus::Success;
}

}  // namespace

Command play_command() {
    return {
        "play",
        moves_operand,
        "Play a game; also what runs with no command",
        "At a terminal, press 1 to 7 or click a column, and type help for the rest. In a pipe it "
        "reads the same commands, one per line. MOVES resumes a game, as in 4453. At a terminal, "
        "fourinarow alone is play --continue.",
        R"(printf '4334312\n' | fourinarow play --no-count)",
        {&option::first, &partner_option, &option::seed, &option::style, &option::color,
         &pace_option, &plain_option, &option::json, &continue_option, &start_grid_option,
         &start_file_option, &no_count_option, &option::count_file, &option::zero_based},
        run_play};
}

}  // namespace fourinarow
