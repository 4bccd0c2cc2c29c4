#include <fmt/format.h>

#include "answers/csv_answers.hpp"
#include "answers/grade_answers.hpp"
#include "cli/batch.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "os/interruption.hpp"
#include "reports/grade_report.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option at_least_option{
    "--at-least", {"PERCENT"}, "Fail unless at least this percentage of the moves is good"};
constexpr Option grade_keep_option{
    option::keep.name, option::keep.values,
    "Copy these fields of the input, such as id,player, into the output of --csv", &option::json};

double least_good_share(const Arguments& arguments) {
    const std::string text = arguments.text(at_least_option).value_or("0");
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

class Grader {
public:
    Grader(const PlayerSpec& player, const Settings& settings, Batch& batch)
        : settings_(settings), batch_(batch), player_(player, solver_) {}

    /// Grades the player's move in `given`. With `--csv`, appends its row to `out`.
    void ask(const AnnotatedGame& given, std::string& out) {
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
            played = player_.ask(given.game);
        } catch (const Forfeit& forfeit) {
            batch_.tell(forfeit_notice(fmt::format("position {}", number),
                                       move_string(given.game, numbering), player_.name(),
                                       forfeit));
        }
        const GradedMove move = grade_move(given.game, played, solver_);
        add_move(grade_, move);
        if (settings_.csv) {
            out += csv_answer_row(given, numbering, graded_move_cells(move, numbering));
        }
    }

    void require_in_step() { player_.require_in_step(); }
    [[nodiscard]] const Grade& grade() const { return grade_; }
    [[nodiscard]] std::string name() const { return player_.name(); }

private:
    const Settings& settings_;
    Batch& batch_;
    Solver solver_{interruptible_solver_options()};
    Player player_;
    Grade grade_;
};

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

/// Grades the positions of `--file`, or else the built-in ones. Returns the status of the reading.
ExitStatus grade_each(Grader& grader, Batch& batch, const Settings& settings) {
    if (settings.file) {
        return batch.answer_each([&](const AnnotatedGame& given, std::string& out) {
            std::optional<Error> error = no_move_to_make(given);
            if (!error) {
                grader.ask(given, out);
            }
            return error;
        });
    }
    for_each_random_game(grading_games,
                         [&](const Game& game) { grader.ask({game}, batch.begin_answer_text()); });
    if (is_input_left_unread()) {
        batch.tell("Standard input was not read. To grade on its positions, add --file -.");
    }
    return batch.finish();
}

ExitStatus run_grade(const Arguments& arguments, const Settings& settings) {
    const double least = least_good_share(arguments);
    const PlayerSpec player = player_named(arguments.operands()[0], arguments, settings);
    const bool uses_chance = player.command.empty() && profile_of(player.opponent).uses_chance;
    for (const Option* reading : {&option::fields, &option::grid, &option::keep}) {
        if (arguments.has(*reading) && !settings.file) {
            arguments.fail(fmt::format("{} needs --file. To read standard input, give --file -.",
                                       reading->name));
        }
    }
    if (settings.csv && uses_chance) {
        show_fresh_seed(settings);
    }
    Batch batch(arguments, settings, settings.csv ? AnswerForm::Lines : AnswerForm::Summary,
                graded_move_headings);
    Grader grader(player, settings, batch);
    const GradeCount& all = grader.grade().all;
    const auto report = [&] {
        if (!settings.csv && all.positions > 0) {
            print_last(grade_answer(grader, uses_chance ? std::optional(player.seed) : std::nullopt,
                                    settings));
        }
    };
    ExitStatus reading = ExitStatus::Success;
    try {
        const DeferredInterruption deferred;
        reading = grade_each(grader, batch, settings);
        grader.require_in_step();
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
    const bool falls_short =
        100 * static_cast<double>(all.player.good) / static_cast<double>(all.positions) < least;
    if (falls_short) {
        batch.tell(fmt::format("Good moves: {} of {}, which is under {:g}% (--at-least).",
                               all.player.good, all.positions, least));
    }
    return success_unless(falls_short || grader.grade().forfeits > 0 ||
                          reading != ExitStatus::Success);
}

}  // namespace

Command grade_command() {
    return {
        "grade",
        {{"PLAYER", opponent_names}, 1, 1},
        "Compare a player's moves with perfect play",
        "The player is asked for a move in each position of --file, or else in 1000 built-in "
        "positions from all stages of the game. A player is an opponent's name, or cmd:COMMAND "
        "for a program of your own. The program reads one move string per line, or 'start' for "
        "the empty grid, and prints a column for each. A move is perfect if it has the best score, "
        "and good unless it gives away a win or a draw. With --csv you get a row for each "
        "position in place of the summary.",
        "fourinarow positions --random 50 --discs 20 | fourinarow grade wary --file -",
        {&option::file, &at_least_option, &option::seed, &option::timeout, &option::first,
         &option::fields, &option::grid, &option::json, &option::csv, &grade_keep_option,
         &option::zero_based},
        run_grade,
        ExitStatus::Rejected};
}

}  // namespace fourinarow
