#include <fmt/format.h>

#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "game/played_game.hpp"
#include "line_mode/line_mode.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/interruption.hpp"
#include "os/output.hpp"
#include "play/commands/setup_commands.hpp"
#include "play/drills/lessons.hpp"
#include "tui/screen_mode.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option partner_option{"--opponent",
                                {"NAME", partner_names, Values::Kind::Player},
                                "Choose your opponent (default: alden)"};
constexpr Option plain_option{"--plain", {}, "Print plain lines of text, even at a terminal"};
constexpr Option pace_option{"--pace", whole_number("MS", 0, slowest_pace.count()),
                             "How many milliseconds the opponent pauses (default: 400). With 0, "
                             "discs also land without falling"};
constexpr Option no_count_option{
    "--no-count", {}, "Do not store the count, your games or your progress"};
constexpr Option start_grid_option{"--grid",
                                   {},
                                   "Start from a picture of a grid. It is read from MOVES or "
                                   "--file, or else from standard input up to a blank line"};
constexpr Option start_file_option{"--file", file_name, "Start from the first position in a file"};
constexpr Option continue_option{
    "--continue", {}, "Resume the saved game with its settings, and keep saving it"};
constexpr Option learn_option{"--learn", {}, "Start at the first lesson that you have not done"};
constexpr Option train_option{
    "--train", {}, "Start a sitting of ten positions, with your own mistakes first", &learn_option};

/// The position from which the game starts, if the command line gives one.
struct StartingPosition {
    AnnotatedGame given;
    /// The record may name these two, as each line that `games` prints does.
    std::optional<Partner> partner{};
    std::optional<std::uint64_t> seed{};
    /// A message for each thing in the input that the game does not use.
    std::vector<std::string> warnings{};
};

void take_partner(const Record& record, StartingPosition& start) {
    const Field* field = filled_field(record, "opponent");
    if (field == nullptr) {
        return;
    }
    start.partner = Partner::named(keyword(field->value));
    if (!start.partner) {
        const std::string_view cause = field->value.starts_with(command_prefix)
                                           ? "a command is never run from a file"
                                           : "there is no opponent of that name";
        start.warnings.push_back(fmt::format("the opponent {} in the input is not used: {}",
                                             quote(field->value), cause));
    }
}

void take_seed(const Record& record, StartingPosition& start) {
    const Field* field = filled_field(record, "seed");
    if (field == nullptr) {
        return;
    }
    start.seed = parse_integer<std::uint64_t>(without_zero_fraction(field->value, ".,"));
    if (!start.seed) {
        start.warnings.push_back(fmt::format(
            "the seed {} in the input is not used: it is not a whole number", quote(field->value)));
    }
}

Result<StartingPosition> position_in(const Record* record, const Settings& settings) {
    if (record == nullptr) {
        return Error{ErrorKind::BadRecord, "the input holds no position to start from"};
    }
    const Result<AnnotatedGame> given = read_game(*record, settings.game);
    if (!given) {
        return given.error();
    }
    if (const std::optional<Error> error = turn_unknown(*given)) {
        return *error;
    }
    StartingPosition start{*given};
    take_partner(*record, start);
    take_seed(*record, start);
    return start;
}

Result<StartingPosition> first_position_in_file(const Settings& settings) {
    Input file(settings.file.value());
    LineReader lines(file);
    RecordReader reader(lines, settings.records);
    Result<StartingPosition> start = position_in(reader.next(), settings);
    if (const Record* another = start ? reader.next() : nullptr) {
        start->warnings.push_back(
            fmt::format("the file has more records, from line {} on, and the game starts from the "
                        "first. To give one game, write it on one line",
                        another->line));
    }
    return start;
}

Result<StartingPosition> first_position_typed(const Settings& settings, LineReader& typed) {
    if (is_terminal(standard_input)) {
        write_error_stream("Paste the position, then press Enter on an empty line.\n");
    }
    RecordOptions options = settings.records;
    // Commands follow the position, and `moves` is one of them, so no header may be looked for.
    options.skips_titles = false;
    RecordReader reader(typed, options);
    return position_in(reader.next(), settings);
}

/// Whether the command line gives a position, or says where to read one.
bool has_starting_position(const Settings& settings) {
    return settings.position || settings.file || settings.records.pictures;
}

/// Requires `has_starting_position`. `typed` reads standard input, and is left just after the
/// position if that is where it comes from.
Result<StartingPosition> read_starting_position(const Settings& settings, LineReader& typed) {
    if (settings.position) {
        return position_in(&*settings.position, settings);
    }
    if (settings.file && *settings.file != standard_input_path) {
        return first_position_in_file(settings);
    }
    return first_position_typed(settings, typed);
}

/// What was saved when the player last left, or else the defaults.
struct LastSitting {
    SavedGame saved{};
    /// Why the saved game could not be read, if it could not.
    std::optional<std::string> trouble{};
};

LastSitting last_sitting(const Arguments& arguments, const Settings& settings) {
    const bool is_wanted = arguments.has(continue_option) ||
                           (is_terminal(standard_input) && !arguments.has(no_count_option));
    if (!is_wanted) {
        return {};
    }
    try {
        return {load_saved_game(settings.count_file).value_or(SavedGame())};
    } catch (const Failure& failure) {
        return {.trouble = failure.what()};
    }
}

/// Whether to take up the saved game. A lesson or training only sets the player's own game aside,
/// so those bring it back too.
bool resumes_game(const Arguments& arguments, const Settings& settings) {
    const bool is_set_aside = arguments.has(learn_option) || arguments.has(train_option);
    return arguments.has(continue_option) || (is_set_aside && !has_starting_position(settings));
}

bool may_use_screen(const Arguments& arguments, const Settings& settings) {
    return is_terminal(standard_input) && settings.has_screen && !settings.json &&
           !arguments.has(plain_option);
}

/// The bot that `--opponent` names, if it names one.
std::optional<PlayerSpec> bot_of(const Arguments& arguments, const Settings& settings) {
    const std::string name = arguments.text(partner_option).value_or("");
    if (!name.starts_with(command_prefix)) {
        return std::nullopt;
    }
    PlayerSpec bot = player_named(name, arguments, settings);
    if (may_use_screen(arguments, settings)) {
        bot.errors = ErrorStream::Discarded;
    }
    return bot;
}

/// Chooses the opponent and who opens. An option overrides the record of the starting position, and
/// that overrides what was saved.
Setup setup_of(const Arguments& arguments, const Settings& settings,
               const std::optional<StartingPosition>& start, const SavedGame& saved) {
    const bool uses_saved = resumes_game(arguments, settings) || !arguments.names_its_command();
    Setup setup = uses_saved ? saved.played.setup : Setup();
    if (const std::optional<std::string> name = arguments.text(partner_option)) {
        setup.partner = Partner::named(*name).value_or(Partner::bot());
    } else if (start && start->partner) {
        setup.partner = *start->partner;
    }
    setup.first = settings.game.first.value_or(setup.first);
    return setup;
}

/// Starts from the saved settings, and changes only those that the command line gives.
PlayOptions play_options_of(const Arguments& arguments, const Settings& settings,
                            const std::optional<StartingPosition>& start, const SavedGame& saved) {
    const bool is_typed_by_person = is_terminal(standard_input);
    PlayOptions options{
        .setup = setup_of(arguments, settings, start, saved),
        .seed = settings.seed,
        .style = settings.style,
        .pace = Milliseconds(arguments.number(pace_option).value_or(saved.pace.count())),
        .bot = bot_of(arguments, settings),
        .saves = is_typed_by_person || arguments.has(continue_option),
        .saved = saved,
        .is_typed_by_person = is_typed_by_person,
        .asks_first = is_typed_by_person && !settings.json};
    if (start && !options.seed) {
        options.seed = start->seed;
    }
    if (!arguments.has(option::style)) {
        options.style.appearance = saved.appearance;
    }
    if (!arguments.has(no_count_option)) {
        options.count_file = settings.count_file;
    }
    return options;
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

Response resume_game(Session& session, const PlayedGame& saved) {
    const std::optional<std::uint64_t> seed = session.options().seed;
    if (seed && seed != saved.seed) {
        session.warnings().add(
            "the saved game keeps the seed that it began with, so --seed applies from the next "
            "game");
    }
    return session.own_game().resume(saved);
}

/// Resumes the `saved` game or starts another. If an unfinished saved game is not resumed, a person
/// can still get it back, and a script is warned that a drop will replace it.
Response open_game(Session& session, const std::optional<StartingPosition>& start,
                   const PlayedGame& saved, bool resumes) {
    OwnGame& own_game = session.own_game();
    if (resumes && saved.game.size() > 0 && saved.setup == own_game.setup()) {
        return resume_game(session, saved);
    }
    if (is_in_progress(saved) && session.options().is_typed_by_person) {
        own_game.remember(saved);
    } else if (is_in_progress(saved)) {
        write_error_stream(
            "The saved game has another opponent or opener, so this is a new one. Your first drop "
            "will replace the saved game.\n");
    }
    if (!start) {
        return own_game.greet();
    }
    for (const std::string& warning : start->warnings) {
        session.warnings().add(warning);
    }
    return own_game.load(start->given);
}

Response open_next_lesson(Session& session) {
    return *respond(session,
                    {.verb = Verb::Learn, .number = next_lesson(session.context().progress)});
}

Response start_training(Session& session) {
    const Result<Response> first = respond(session, {Verb::Train});
    if (!first) {
        throw Failure(first.error().message);
    }
    return *first;
}

/// The `words` style is played in line mode, so a change of style can move the game from the screen
/// to line mode, and back again.
ExitStatus play_to_the_end(Session& session, const Response& opening, Input& input,
                           LineReader& lines, LineModeOptions options) {
    std::optional<Response> next = opening;
    while (next) {
        if (options.gives_way_to_screen && session.appearance() != Appearance::Words) {
            next = play_on_screen(session, *next);
            continue;
        }
        const LineModeEnd end = play_in_lines(session, *next, input, lines, options);
        if (end.has_rejected_script) {
            return ExitStatus::Rejected;
        }
        next = end.for_screen;
    }
    return ExitStatus::Success;
}

ExitStatus run_play(const Arguments& arguments, const Settings& settings) {
    const bool continues = arguments.has(continue_option);
    if (continues && has_starting_position(settings)) {
        arguments.fail(
            "--continue resumes the saved game, so it cannot also start from a position.");
    }
    Input input(standard_input_path);
    LineReader lines(input);
    std::optional<StartingPosition> start;
    if (has_starting_position(settings)) {
        const Result<StartingPosition> read = read_starting_position(settings, lines);
        if (!read) {
            return reject_start(read.error(), settings);
        }
        start = *read;
    }
    const LastSitting last = last_sitting(arguments, settings);
    Session session(play_options_of(arguments, settings, start, last.saved));
    if (last.trouble && continues) {
        session.warnings().add(fmt::format("this game is not saved: {}", *last.trouble));
    }
    if (session.options().bot) {
        // Starting the bot would otherwise do this later, and take the signals from the game.
        handle_ending_signals();
    }
    Response opening =
        open_game(session, start, last.saved.played, resumes_game(arguments, settings));
    if (arguments.has(learn_option)) {
        opening = open_next_lesson(session);
    } else if (arguments.has(train_option)) {
        opening = start_training(session);
    }
    return play_to_the_end(session, opening, input, lines,
                           {settings.json, may_use_screen(arguments, settings)});
}

}  // namespace

Command play_command() {
    return {
        "play",
        moves_operand,
        "Play a game, take a lesson, or train",
        "At a terminal, press 1 to 7 or click a column to drop a disc, and open the Menu for "
        "everything else. In a pipe, the game reads the same commands, one per line. Give "
        "MOVES, such as 4453, to play on from that position. To play against a program of your "
        "own, give --opponent cmd:COMMAND. For a screen reader, give --style words. If you run "
        "fourinarow with no arguments at a terminal, it acts as play --continue.",
        R"(printf '4334312\n' | fourinarow play --no-count)",
        {&learn_option, &train_option, &option::first, &partner_option, &option::seed,
         &option::timeout, &option::style, &option::color, &pace_option, &plain_option,
         &option::json, &continue_option, &start_grid_option, &start_file_option, &no_count_option,
         &option::count_file, &option::zero_based},
        run_play,
        {.success = "You left the game. It does not matter who won.",
         .rejected = "The starting position was bad, or a piped drop or command was rejected."}};
}

}  // namespace fourinarow
