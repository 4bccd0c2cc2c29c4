#include <functional>
#include <set>

#include <fmt/format.h>

#include "answers/csv_answers.hpp"
#include "answers/grade_answers.hpp"
#include "cli/batch.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/interruption.hpp"
#include "records/match_record.hpp"
#include "reports/grade_report.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option graded_games_option{
    "--games", file_name,
    "Grade the moves that PLAYER made in the record of a match, or in PGN. Nothing is run",
    &option::file};
constexpr Option played_option{
    "--played",
    {"FIELD"},
    "Grade the moves that this field of --file holds, in place of a PLAYER's",
    &graded_games_option};
constexpr Option grade_keep_option{
    option::keep.name, option::keep.values,
    "Copy these fields of the input, such as id,player, into the output of --csv", &option::json};

/// Grades moves one at a time, wherever they come from.
class Grader {
public:
    Grader(std::string name, const Settings& settings, Batch& batch)
        : name_(std::move(name)), settings_(settings), batch_(batch) {}

    /// Grades the move in `given` that `choose` returns, or the `Forfeit` that it throws. With
    /// `--csv` it writes a row. `line` is where the move is written, or 0 if it is asked for.
    void add(const AnnotatedGame& given, std::uint64_t line,
             const std::function<Column()>& choose) {
        throw_if_interrupted();
        const Numbering numbering = settings_.style.numbering;
        const std::uint64_t number = grade_.all.positions + 1;
        if (batch_.progress().is_due()) {
            batch_.progress().show(
                fmt::format("Grading position {}{}", number,
                            settings_.file ? "" : fmt::format(" of {}", grading_games.count)));
        }
        std::optional<Column> played;
        try {
            played = choose();
        } catch (const Forfeit& forfeit) {
            const std::string place =
                line > 0 ? fmt::format("line {}", line) : fmt::format("position {}", number);
            batch_.tell(forfeit_notice(place, move_string(given.game, numbering), name_, forfeit));
        }
        const GradedMove move = grade_move(given.game, played, solver_);
        add_move(grade_, move);
        if (settings_.csv) {
            batch_.begin_answer_text() +=
                csv_answer_row(given, numbering, graded_move_cells(move, numbering));
        }
    }

    [[nodiscard]] const Grade& grade() const { return grade_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    Solver& solver() { return solver_; }

private:
    std::string name_;
    const Settings& settings_;
    Batch& batch_;
    Solver solver_{interruptible_solver_options()};
    Grade grade_;
};

// The three sources of moves. Each returns the status of its reading.

/// Asks a player about the positions of `--file`, or else the built-in ones.
ExitStatus grade_player(const PlayerSpec& spec, Grader& grader, Batch& batch,
                        const Settings& settings) {
    Player player(spec, grader.solver());
    const auto ask = [&](const AnnotatedGame& given) {
        grader.add(given, 0, [&] { return player.ask(given.game); });
    };
    ExitStatus reading = ExitStatus::Success;
    if (settings.file) {
        reading = batch.answer_each([&](const AnnotatedGame& given, std::string& /*out*/) {
            std::optional<Error> error = no_move_to_make(given);
            if (!error) {
                ask(given);
            }
            return error;
        });
    } else {
        for_each_random_game(grading_games, [&](const Game& game) { ask({game}); });
        if (is_input_left_unread()) {
            batch.tell("Standard input was not read. To grade on its positions, add --file -.");
        }
        reading = batch.finish();
    }
    player.require_in_step();
    return reading;
}

/// Grades the move that stands beside each position, in the field that is the grader's name.
ExitStatus grade_field(Grader& grader, Batch& batch, const Settings& settings) {
    const std::string name = keyword(grader.name());
    bool was_found = false;
    while (const Record* record = batch.next()) {
        was_found = was_found || has_field(*record, name);
        if (!was_found && record->layout == Layout::Table) {
            throw Failure("--played: " + unknown_name("field", name, names_of(record->fields)));
        }
        const Result<AnnotatedGame> given = read_game(*record, settings.game);
        std::optional<Error> error = given ? no_move_to_make(*given) : given.error();
        if (!error && std::ranges::count(record->fields, name, &Field::name) > 1) {
            error = Error{ErrorKind::Ambiguous,
                          fmt::format("two fields are called {}; rename one", name)};
        }
        if (!error) {
            grader.add(*given, record->line, [&] {
                const Field* field = filled_field(*record, name);
                if (field == nullptr) {
                    throw Forfeit("illegal", "gave no move");
                }
                return answered_column(without_zero_fraction(field->value, ".,"), given->game,
                                       numbering_in(*record, settings.game.numbering));
            });
        }
        batch.settle(*record, error);
    }
    const ExitStatus reading = batch.finish();
    if (!was_found && grader.grade().all.positions > 0) {
        throw Failure(fmt::format("--played: no position has a field {}.", quote(name)));
    }
    return reading;
}

/// Grades the moves that `side` chose in `given`, which is the game of `record`.
void grade_side(Side side, const Record& record, const AnnotatedGame& given, int opening,
                Grader& grader, Batch& batch) {
    const Game& game = given.game;
    const int turns = game.size() + (ends_in_forfeit(record, given) ? 1 : 0);
    for (int index = opening; index < turns; ++index) {
        if (side_of_move(index, opener_of(given)) != side) {
            continue;
        }
        AnnotatedGame before = given;
        before.game = game.prefix(index);
        grader.add(before, record.line, [&] {
            if (index == game.size()) {
                throw Forfeit("illegal", "made no legal move in the match");
            }
            return game.move(index);
        });
        batch.settle(record, std::nullopt);
    }
}

/// Grades the moves of the player who has the grader's name, in the record of a match.
ExitStatus grade_games(Grader& grader, Batch& batch, const Settings& settings) {
    const std::string wanted = tidy(printable(grader.name()));
    constexpr std::size_t most_named = 10;
    std::set<std::string> others;
    bool has_played = false;
    while (const Record* record = batch.next()) {
        const Result<AnnotatedGame> given = read_game(*record, settings.game);
        const Result<int> opening = given ? opening_in(*record, *given) : given.error();
        if (!opening) {
            batch.settle(*record, opening.error());
        } else if (!is_whole_match_record(*record)) {
            throw Failure(fmt::format(
                "--games: line {} does not name both players. Give PGN, or a table with the "
                "columns opener, second and opening, as match --record writes it.",
                record->line));
        } else if (!has_order_after_opening(*record, *given)) {
            batch.settle(*record, Error{ErrorKind::NoHistory,
                                        "a grid has no moves to grade; give the moves"});
        } else {
            const MatchPlayers players = players_in(*record, *given).value();
            for (const Side side : {Side::Gold, Side::Red}) {
                if (players.of(side) == wanted) {
                    has_played = true;
                    grade_side(side, *record, *given, *opening, grader, batch);
                } else if (others.size() < most_named) {
                    others.insert('\'' + players.of(side) + '\'');
                }
            }
        }
    }
    const ExitStatus reading = batch.finish();
    if (!has_played && !others.empty()) {
        throw Failure(
            fmt::format("--games: nobody in these games is called {}. Their players include {}.",
                        quote(wanted), listed({others.begin(), others.end()})));
    }
    return reading;
}

std::string grade_answer(const Grader& grader, std::optional<std::uint64_t> seed,
                         const Settings& settings) {
    if (!settings.json) {
        return fmt::format("{} in {}{}\n", printable(grader.name()),
                           counted(grader.grade().all.positions,
                                   settings.file ? "position" : "built-in position"),
                           seed ? fmt::format(", seed {}", *seed) : "") +
               grade_report(grader.grade(), settings.style.numbering);
    }
    std::string line;
    JsonObject object(line);
    object.add("player", grader.name());
    if (seed) {
        object.add("seed", *seed);
    }
    add_grade(object, grader.grade());
    object.close_line();
    return line;
}

/// Fails unless the command line says in one way whose moves to grade.
void require_one_source(const Arguments& arguments, const Settings& settings) {
    if (arguments.has(played_option) == !arguments.operands().empty()) {
        arguments.fail("grade takes either a PLAYER, or --file FILE with --played FIELD.");
    }
    for (const Option* reading : {&played_option, &option::fields, &option::grid, &option::keep}) {
        if (arguments.has(*reading) && !settings.file) {
            arguments.fail(fmt::format("{} needs --file. To read standard input, give --file -.",
                                       reading->name));
        }
    }
}

/// The player to ask, or nothing if the moves are already in a file.
std::optional<PlayerSpec> player_to_ask(const Arguments& arguments, const Settings& settings) {
    if (arguments.has(played_option) || arguments.has(graded_games_option)) {
        return std::nullopt;
    }
    return player_named(arguments.operands()[0], arguments, settings);
}

ExitStatus status_of_grade(const Grade& grade, double least, ExitStatus reading, Batch& batch) {
    const GradeCount& all = grade.all;
    const bool falls_short = percent_of(all.player.good, all.positions) < least;
    if (falls_short) {
        batch.tell(fmt::format("Good moves: {} of {}, which is under {:g}% (--at-least).",
                               all.player.good, all.positions, least));
    }
    return success_unless(falls_short || grade.forfeits > 0 || reading != ExitStatus::Success);
}

ExitStatus run_grade(const Arguments& arguments, const Settings& given_settings) {
    Settings settings = given_settings;
    if (arguments.has(graded_games_option)) {
        settings.file = arguments.text(graded_games_option);
    }
    require_one_source(arguments, settings);
    const double least = least_percent(arguments);
    const std::optional<PlayerSpec> player = player_to_ask(arguments, settings);
    const std::optional<std::uint64_t> seed = player ? seed_used_by(*player) : std::nullopt;
    if (settings.csv && seed) {
        show_fresh_seed(settings);
    }

    Batch batch(arguments, settings, settings.csv ? AnswerForm::Lines : AnswerForm::Summary,
                graded_move_headings);
    const std::optional<std::string> field = arguments.text(played_option);
    const std::string& typed_name = field ? *field : arguments.operands()[0];
    Grader grader(player ? name_of(*player) : typed_name, settings, batch);
    const GradeCount& all = grader.grade().all;
    const auto report = [&] {
        if (!settings.csv && all.positions > 0) {
            print_last(grade_answer(grader, seed, settings));
        }
    };
    ExitStatus reading = ExitStatus::Success;
    try {
        const DeferredInterruption deferred;
        if (player) {
            reading = grade_player(*player, grader, batch, settings);
        } else {
            reading =
                field ? grade_field(grader, batch, settings) : grade_games(grader, batch, settings);
        }
        throw_if_interrupted();
    } catch (const Interrupted&) {
        batch.flush_last();
        batch.tell(fmt::format("Interrupted after {}.", counted(all.positions, "position")));
        report();
        throw;
    }
    if (all.positions == 0) {
        throw Failure("there is no position with a move to make, so nothing was graded");
    }
    report();
    return status_of_grade(grader.grade(), least, reading, batch);
}

}  // namespace

Command grade_command() {
    return {
        "grade",
        {{"[PLAYER]", opponent_names}, 0, 1},
        "Compare a player's moves with perfect play",
        "The player is asked for a move in each position of --file, or else in 1000 built-in "
        "positions from all stages of the game. A player is an opponent's name, or cmd:COMMAND "
        "for a program of your own. The program reads one move string per line, or 'start' for "
        "the empty grid, and prints a column for each. With --games or --played nobody is asked, "
        "and the moves are read from the file. A move is perfect if it has the best score, "
        "and good unless it gives away a win or a draw. With --csv you get a row for each "
        "position in place of the summary.",
        "fourinarow positions --random 50 --discs 20 | fourinarow grade wary --file -",
        {&option::file, &graded_games_option, &played_option, &option::at_least, &option::seed,
         &option::timeout, &option::first, &option::fields, &option::grid, &option::json,
         &option::csv, &grade_keep_option, &option::zero_based},
        run_grade,
        {.success = "Every move was graded, and the share of good moves reached --at-least.",
         .rejected = "The share was under --at-least, a move was forfeited, or a position was bad "
                     "or finished.",
         .failure = "The command line was wrong, a file could not be read or written, or there was "
                    "no move to grade.",
         .is_verdict = true}};
}

}  // namespace fourinarow
