#include <algorithm>

#include "answers/csv_answers.hpp"
#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "notation/position.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option to_option{"--to",
                           {"NOTATION", [] { return names_of(notation_writers()); }},
                           "The notation to write (default: digits)"};

void write_converted(const AnnotatedGame& given, const NotationWriter& writer,
                     const Settings& settings, std::string& out) {
    const Numbering numbering = settings.json ? Numbering::FromOne : settings.style.numbering;
    if (!settings.json && !settings.csv) {
        writer.write(out, given.game, numbering);
        out += '\n';
        return;
    }
    std::string position;
    writer.write(position, given.game, numbering);
    if (settings.json) {
        begin_answer(out, given).add("position", position).close_line();
    } else {
        out += csv_answer_row(given, numbering, ',' + position_cell(position, numbering));
    }
}

ExitStatus run_convert(const Arguments& arguments, const Settings& settings) {
    const NotationWriter& writer = *std::ranges::find(
        notation_writers(), arguments.text(to_option).value_or("digits"), &NotationWriter::name);
    Batch batch(arguments, settings, AnswerForm::Lines, ",position");
    bool should_mention_order = writer.lists_moves;
    // JSON and CSV say who opened, and someone who passes `--first alden` knows it already.
    bool should_mention_opener =
        !settings.json && !settings.csv && settings.game.first != Side::Red;
    return batch.answer_each(
        [&](const AnnotatedGame& given, std::string& out) -> std::optional<Error> {
            // Every notation says which discs are the opener's, so we must know that.
            if (std::optional<Error> error = turn_unknown(given)) {
                return error;
            }
            if (should_mention_order && !given.has_history) {
                should_mention_order = false;
                batch.tell("A grid has no known order of moves, so each is given a possible one.");
            }
            if (should_mention_opener && given.first == Side::Red) {
                should_mention_opener = false;
                batch.tell(
                    "The notation does not record that Alden opened. To read such a position back, "
                    "pass --first alden.");
            }
            write_converted(given, writer, settings, out);
            return std::nullopt;
        });
}

}  // namespace

Command convert_command() {
    return {"convert",
            moves_operand,
            "Write a position in another notation",
            "Each position gets one line, which the other commands read as the same grid. With "
            "--csv or --json, the new notation is in the field 'position'.",
            "fourinarow convert 4453 --to fen",
            with_position_options({&to_option, &option::csv, &option::keep}),
            run_convert,
            answering_statuses};
}

}  // namespace fourinarow
