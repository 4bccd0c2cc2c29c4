// How a batch starts, reads its input and ends.
#include "cli/batch.hpp"

#include "answers/csv_answers.hpp"
#include "os/input.hpp"
#include "util/text.hpp"

namespace fourinarow {

Batch::Batch(const Arguments& arguments, const Settings& settings, AnswerForm form,
             std::string_view headings)
    : settings_(settings),
      form_(form),
      kept_(form == AnswerForm::Silent ? "" : arguments.text(option::keep).value_or(""),
            settings.json ? KeptFields::Format::Json : KeptFields::Format::Csv, headings),
      refused_cells_(form == AnswerForm::Validity ? ",false"
                                                  : std::string(split(headings, ",").size(), ',')),
      progress_(settings.shows_progress),
      may_mention_opponent_(arguments.accepts(option::seed) &&
                            arguments.accepts(option::opponent) &&
                            !arguments.has(option::opponent)),
      may_mention_numbering_(settings.game.numbering == Numbering::FromZero &&
                             form != AnswerForm::Silent) {
    output_.before_writing([this] { progress_.clear(); });
    if (arguments.accepts(option::seed) && profile_of(settings.player.opponent).uses_chance) {
        show_fresh_seed(settings);
    }
    if (settings.csv && form != AnswerForm::Silent) {
        output_.write(csv_heading_row(kept_.headings(), headings, settings.style.numbering));
    }
}

const Record* Batch::next() {
    if (settings_.position) {
        const Record* operand = has_given_operand_ ? nullptr : &*settings_.position;
        has_given_operand_ = true;
        if (operand != nullptr) {
            remark_on(*operand);
        }
        return operand;
    }
    if (!reader_) {
        open_input();
    }
    const Record* record = reader_->next();
    if (record != nullptr) {
        remark_on(*record);
    }
    if (record != nullptr && !kept_.is_empty()) {
        kept_.take_from(*record);
    }
    return record;
}

void Batch::open_input() {
    input_.emplace(settings_.file.value_or(std::string(standard_input_path)));
    if (is_terminal(input_->descriptor())) {
        tell(settings_.records.pictures
                 ? "Paste a picture, then press Enter on an empty line. Ctrl-D ends."
                 : "Reading positions from standard input, one per line. Ctrl-D ends.");
    }
    input_->before_waiting([this] { prepare_to_wait(); });
    reader_.emplace(lines_.emplace(*input_), settings_.records);
}

/// Whoever feeds a pipe may be waiting for the answers so far, so they are written first.
void Batch::prepare_to_wait() {
    if (catch_up_) {
        catch_up_();
    }
    output_.flush();
    progress_.clear();
    if (reader_->holds_lone_blank() &&
        !wait_for_input({input_->descriptor()}, Clock::now() + std::chrono::seconds(1))) {
        tell("A blank line gets no answer. For the empty grid send start, as in ${game:-start}.");
    }
}

/// Says once where `record` is not read as its user may expect.
void Batch::remark_on(const Record& record) {
    if (may_mention_numbering_ && overrules_zero_based(record)) {
        may_mention_numbering_ = false;
        tell(remark_on_our_json);
    }
    const Field* field = may_mention_opponent_ ? filled_field(record, "opponent") : nullptr;
    if (field != nullptr && keyword(field->value) != name_of(Opponent::Alden)) {
        may_mention_opponent_ = false;
        tell(
            "Only check uses the opponent field, so these answers are Alden's. To ask another "
            "opponent, pass --opponent.");
    }
}

Record Batch::plain_record(std::string_view digits) const {
    Record record = lone_record(digits);
    record.line = lines_->number() - 1;
    return record;
}

ExitStatus Batch::finish() {
    progress_.clear();
    output_.flush_last();
    kept_.require_all_found();
    return success_unless(rejected_);
}

}  // namespace fourinarow
