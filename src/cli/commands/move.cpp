#include "answers/csv_answers.hpp"
#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "records/record.hpp"
#include "reports/choice_report.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr Option explain_move_option{
    "--explain", {}, "Say why he takes it, and what he made of each column", &option::csv};
constexpr Option replies_option{
    "--replies",
    {},
    "When it is your turn, print his answer to each of your seven drops",
    &explain_move_option};

/// The cells under `opponent` and `seed`, each with a comma before it.
std::string player_cells(const PlayerSpec& player) {
    const std::optional<std::uint64_t> seed = seed_used_by(player);
    return fmt::format(",{},{}", csv_cell(name_of(player)), seed ? std::to_string(*seed) : "");
}

/// A quicker way to end `row` with those cells, for one of our opponents. Appends the row to `out`.
void close_move_row(CsvRow& row, const PlayerSpec& player, std::string& out) {
    const Profile& profile = profile_of(player.opponent);
    row.add(profile.name);
    if (profile.uses_chance) {
        row.add(fmt::format_int(player.seed).c_str());
    } else {
        row.add("");
    }
    row.write_to(out);
}

[[gnu::flatten]] void write_choice(const AnnotatedGame& given, const Player& player,
                                   const Settings& settings, std::string& out) {
    const Choice choice = player.choice(given.game);
    if (settings.json) {
        JsonObject object = begin_answer(out, player.named_in(given));
        add_choice(object, given.game, choice);
        object.close_line();
    } else if (settings.csv) {
        const char digit = digit_of(choice.column, settings.style.numbering);
        CsvRow row(given, settings.style.numbering);
        close_move_row(row.add({&digit, 1}).add(name_of(choice.rule)), settings.player, out);
    } else {
        out += digit_of(choice.column, settings.style.numbering);
        out += '\n';
    }
}

/// A program names only its column, so the answer has no rule.
void write_programs_choice(const AnnotatedGame& given, Player& program, const Settings& settings,
                           std::string& out) {
    const Column column = program.ask(given.game);
    const char digit = digit_of(column, settings.style.numbering);
    if (settings.json) {
        begin_answer(out, program.named_in(given))
            .add("column", column.number())
            .add("ends", ending_of(given.game, column))
            .close_line();
    } else if (settings.csv) {
        out += csv_answer_row(given, settings.style.numbering,
                              fmt::format(",{},{}", digit, player_cells(settings.player)));
    } else {
        out += {digit, '\n'};
    }
}

void write_explanation(const AnnotatedGame& given, const Player& player, const Settings& settings,
                       std::string& out) {
    const Reasoning reasoning = player.reasoning(given.game);
    if (settings.json) {
        JsonObject object = begin_answer(out, player.named_in(given));
        add_choice(object, given.game, reasoning.choice);
        add_columns(object, reasoning);
        object.close_line();
    } else {
        out += wrapped(choice_report(reasoning, settings.style));
    }
}

std::optional<Error> write_replies(AnnotatedGame given, Player& player, const Settings& settings,
                                   std::string& out) {
    if (given.first_is_guess) {
        // The picture fits either opener, but asking for replies says that it is your turn.
        given.first = Side::Gold;
        given.first_is_guess = false;
    }
    if (auto error = not_to_move(Side::Gold, given)) {
        return error;
    }
    const PerColumn<std::optional<Column>> replies =
        replies_to(given.game, player.pairing(Side::Gold));
    if (settings.json) {
        begin_answer(out, player.named_in(given))
            .add_array("replies", replies, append_column)
            .close_line();
        return std::nullopt;
    }
    if (settings.csv) {
        std::string cells;
        for (const std::optional<Column> reply : replies) {
            cells += reply ? std::string{',', digit_of(*reply, settings.style.numbering)} : ",";
        }
        out +=
            csv_answer_row(given, settings.style.numbering, cells + player_cells(settings.player));
        return std::nullopt;
    }
    for (const Column yours : all_columns) {
        out += replies[yours] ? digit_of(*replies[yours], settings.style.numbering) : '-';
        out += yours == all_columns.back() ? '\n' : ' ';
    }
    return std::nullopt;
}

ExitStatus ask_program_each(Player& program, bool replies, const Settings& settings, Batch& batch) {
    const ExitStatus status = batch.answer_each([&](const AnnotatedGame& given, std::string& out) {
        return program.unless_forfeit([&] {
            if (replies) {
                return write_replies(given, program, settings, out);
            }
            std::optional<Error> error = not_to_move(Side::Red, given);
            if (!error) {
                write_programs_choice(given, program, settings, out);
            }
            return error;
        });
    });
    program.require_in_step();
    return status;
}

ExitStatus run_move(const Arguments& arguments, const Settings& settings) {
    const bool explains = arguments.has(explain_move_option);
    const bool replies = arguments.has(replies_option);
    if (explains && !settings.player.command.empty()) {
        arguments.fail("a program gives no reasons, so --explain needs one of our opponents.");
    }
    const AnswerForm lines = replies ? AnswerForm::Replies : AnswerForm::Lines;
    Batch batch(arguments, settings, explains ? AnswerForm::Blocks : lines,
                (replies ? column_headings("reply") : ",column,rule") + ",opponent,seed");
    Solver solver = batch.make_solver();
    Player player(settings.player, solver);
    if (player.is_program()) {
        return ask_program_each(player, replies, settings, batch);
    }
    return batch.answer_each([&](const AnnotatedGame& given, std::string& out) {
        if (replies) {
            return write_replies(given, player, settings, out);
        }
        std::optional<Error> error = not_to_move(Side::Red, given);
        if (error) {
            return error;
        }
        if (explains) {
            write_explanation(given, player, settings, out);
        } else {
            write_choice(given, player, settings, out);
        }
        return error;
    });
}

}  // namespace

Command move_command() {
    return {"move",
            moves_operand,
            "Print the column that Alden takes",
            "He plays whichever side is to move. If you give --first, the position must be at his "
            "turn, or at yours with --replies.",
            "fourinarow move 4453 --explain",
            with_position_options({&explain_move_option, &replies_option,
                                   &option::opponent_or_program, &option::seed, &option::timeout,
                                   &option::style, &option::csv, &option::keep}),
            run_move,
            {.success = answering_statuses.success,
             .rejected =
                 "A position was bad or had no move for him to make, or your program forfeited."}};
}

}  // namespace fourinarow
