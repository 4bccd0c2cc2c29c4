#include "answers/csv_answers.hpp"
#include "answers/json_answers.hpp"
#include "cli/batch.hpp"

namespace fourinarow {
namespace {

ExitStatus run_result(const Arguments& arguments, const Settings& settings) {
    Batch batch(arguments, settings, AnswerForm::Lines, ",result");
    return batch.answer_each(
        [&](const AnnotatedGame& given, std::string& out) -> std::optional<Error> {
            const Side first = opener_of(given);
            if (settings.json) {
                begin_result(out, given.game.is_won() ? with_opener(given) : given).close_line();
            } else if (settings.csv) {
                CsvRow(given, settings.style.numbering)
                    .add(result_name(given.game, first))
                    .write_to(out);
            } else {
                out += result_name(given.game, first);
                out += '\n';
            }
            return std::nullopt;
        });
}

}  // namespace

Command result_command() {
    return {"result",
            moves_operand,
            "Print who won: you, alden, draw or ongoing",
            "Who won never affects the exit status.",
            "fourinarow result 4435344433122",
            with_position_options({&option::csv, &option::keep}),
            run_result,
            answering_statuses};
}

}  // namespace fourinarow
