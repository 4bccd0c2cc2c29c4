#include <fmt/format.h>

#include "cli/batch.hpp"
#include "os/failure.hpp"
#include "os/input.hpp"
#include "render/grade_report.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option at_least_option{
    "--at-least", {"PERCENT"}, "Fail unless this share of the moves is good"};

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
            fmt::format("--at-least takes a percentage: write {:g} or, if you mean it, {:g}%.",
                        100 * percent, percent));
    }
    return percent;
}

class Grader {
public:
    Grader(const PlayerSpec& player, Batch& batch) : batch_(batch), player_(player, solver_) {}

    void ask(const Game& game, Numbering numbering, std::optional<std::uint64_t> total) {
        const std::uint64_t number = grade_.all.positions + 1;
        if (batch_.progress().is_due()) {
            batch_.progress().show(fmt::format("Grading position {}{}", number,
                                               total ? fmt::format(" of {}", *total) : ""));
        }
        std::optional<Column> played;
        try {
            played = player_.ask(game);
        } catch (const Forfeit& forfeit) {
            batch_.tell(forfeit_notice(fmt::format("position {}", number),
                                       move_string(game, numbering), player_.name(), forfeit));
        }
        add_move(grade_, game, played, solver_);
    }

    void require_in_step() { player_.require_in_step(); }
    [[nodiscard]] const Grade& grade() const { return grade_; }
    [[nodiscard]] std::string name() const { return player_.name(); }

private:
    Batch& batch_;
    Solver solver_;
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

ExitStatus run_grade(const Arguments& arguments, const Settings& settings) {
    const double least = least_good_share(arguments);
    const PlayerSpec player = player_named(arguments.operands()[0], arguments, settings);
    const bool uses_chance = player.command.empty() && profile_of(player.opponent).uses_chance;
    if (!settings.file && (arguments.has(option::fields) || arguments.has(option::grid))) {
        arguments.fail("--fields and --grid need --file; - is standard input.");
    }
    Batch batch(arguments, settings, AnswerForm::Summary);
    Grader grader(player, batch);
    const Numbering numbering = settings.style.numbering;
    if (!settings.file) {
        for_each_random_game(grading_games, [&](const Game& game) {
            grader.ask(game, numbering, grading_games.count);
        });
        if (is_input_left_unread()) {
            batch.tell("Standard input was not read. To grade on its positions, add --file -.");
        }
    }
    const auto ask = [&](const GameRecord& given, std::string& /*out*/) {
        std::optional<Error> error = no_move_to_make(given);
        if (!error) {
            grader.ask(given.game, numbering, std::nullopt);
        }
        return error;
    };
    const ExitStatus reading = settings.file ? batch.answer_each(ask) : batch.finish();
    grader.require_in_step();
    const GradeCount& all = grader.grade().all;
    if (all.positions == 0) {
        throw Failure("there is no position with a move to make, so nothing was graded");
    }
    try {
        print(grade_answer(grader, uses_chance ? std::optional(player.seed) : std::nullopt,
                           settings));
    } catch (const ClosedPipe&) {
        // The verdict stands, whoever reads the report.
    }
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
    return {"grade",
            {{"PLAYER", opponent_names}, 1, 1},
            "Set a player's moves beside perfect play",
            "It asks for a move in each position of --file, or else in 1000 undecided ones from "
            "all stages. A player is an opponent's name or cmd:COMMAND, as in match.",
            "fourinarow positions --random 50 --discs 20 | fourinarow grade wary --file -",
            {&option::file, &at_least_option, &option::seed, &option::timeout, &option::first,
             &option::fields, &option::grid, &option::json, &option::zero_based},
            run_grade};
}

}  // namespace fourinarow
