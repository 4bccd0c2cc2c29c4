#include "answers/csv_answers.hpp"
#include "answers/json_answers.hpp"
#include "cli/batch.hpp"

namespace fourinarow {
namespace {

constexpr Option quiet_option{"--quiet", {}, "Print nothing, and answer only with the exit status"};

ExitStatus run_validate(const Arguments& arguments, const Settings& settings) {
    const bool quiet = arguments.has(quiet_option);
    Batch batch(arguments, settings, quiet ? AnswerForm::Silent : AnswerForm::Validity, ",valid");
    return batch.answer_each(
        [&](const AnnotatedGame& given, std::string& out) -> std::optional<Error> {
            if (quiet) {
                return std::nullopt;
            }
            if (settings.json) {
                begin_answer(out, given).add("valid", true).close_line();
            } else if (settings.csv) {
                CsvRow(given, settings.style.numbering).add("true").write_to(out);
            } else {
                out += "ok\n";
            }
            return std::nullopt;
        });
}

}  // namespace

Command validate_command() {
    return {"validate",
            moves_operand,
            "Say whether a position is legal",
            "It prints 'ok', or 'invalid:' followed by the place and the cause. A finished game is "
            "legal. A grid is legal only if some legal game reaches it.",
            "fourinarow validate 4444444",
            with_position_options({&quiet_option, &option::csv, &option::keep}),
            run_validate,
            {.success = "Every position was legal.",
             .rejected = "A position was not legal.",
             .is_verdict = true}};
}

}  // namespace fourinarow
