// What a batch writes for a bad position, in place of its answer and on standard error.
#include "answers/csv_answers.hpp"
#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "notation/error_text.hpp"
#include "records/error_context.hpp"

namespace fourinarow {

void Batch::reject(const Record& record, Error error) {
    rejected_ = true;
    error.line = error.line > 0 ? error.line : record.line;
    if (form_ == AnswerForm::Silent) {
        return;
    }
    if (form_ != AnswerForm::Summary) {
        write_refusal(record, error);
    }
    // At a terminal both streams go to one screen, where `validate` would give each error twice.
    if (form_ != AnswerForm::Validity || settings_.json || !is_terminal(standard_output)) {
        tell(record.line == 0 ? describe_operand_error(record.input, error) : describe(error));
    }
}

void Batch::write_refusal(const Record& record, const Error& error) {
    std::string& out = begin_answer_text();
    if (settings_.json) {
        constexpr std::size_t longest_echo = 256;
        const std::string_view input = record.input;
        JsonObject object(out);
        object.add("input",
                   error.kind == ErrorKind::TooLong ? input.substr(0, longest_echo) : input);
        if (form_ == AnswerForm::Validity) {
            object.add("valid", false);
        }
        add_error(object, error);
        add_context(object, record, settings_.game);
        if (form_ == AnswerForm::Replies) {
            object.add("asked", JsonWord{"replies"});
        }
        object.close_line();
        kept_.splice(out, kept_.text());
    } else if (settings_.csv) {
        out += csv_error_row(record, settings_.game, kept_.text() + refused_cells_, error);
    } else if (form_ == AnswerForm::Validity) {
        out += "invalid: " + describe(error) + '\n';
    } else if (record.line != 0) {
        out += "-\n";
    }
}

std::string describe_operand_error(std::string_view operand, const Error& error) {
    const bool is_file = operand == standard_input_path || names_a_file(operand);
    return describe(error) + (is_file ? "\nTo read positions from a file, pass it to --file."
                                      : point_at_move(operand, error));
}

}  // namespace fourinarow
