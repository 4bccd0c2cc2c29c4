// The loop that every command uses to answer for positions. It reads the input, reports each bad
// position and writes `-` in place of its answer, and works out the exit status.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/settings.hpp"
#include "fourinarow/solver.hpp"
#include "os/input.hpp"
#include "os/output.hpp"
#include "records/kept_fields.hpp"

namespace fourinarow {

/// How a command's answers are laid out.
enum class AnswerForm : std::uint8_t {
    Lines,     ///< One line for each position.
    Replies,   ///< One line for each position. It is your turn in them, and an error says so.
    Blocks,    ///< Several lines for each position, with a blank line between answers.
    Validity,  ///< As in `validate`, the error for a bad position is its answer.
    Summary,   ///< One answer for the whole input, so nothing stands in for a bad position.
    Silent,    ///< Nothing is written, so the exit status is the only answer.
};

class Batch {
public:
    /// `headings` name the command's own columns under `--csv`, each with a comma before it.
    explicit Batch(const Arguments& arguments, const Settings& settings,
                   AnswerForm form = AnswerForm::Lines, std::string_view headings = "");

    /// Makes a solver that shows its progress during a long search, and meanwhile writes out the
    /// answers that are ready.
    Solver make_solver(SolverOptions options = {});

    /// Calls `answer(given, out)` for each good position. It appends its lines to `out`, or
    /// returns an error and appends nothing.
    template <typename Answer>
    ExitStatus answer_each(Answer answer) {
        AnnotatedGame plain{{}, settings_.game.first};
        while (const Record* record = next()) {
            const Result<AnnotatedGame> given = read_game(*record, settings_.game);
            settle(*record, given ? answer(*given, begin_answer_text()) : given.error());
            if (!reader_ || !kept_.is_empty()) {
                continue;
            }
            // Lines that hold only moves are read by a quicker path, which makes no `Record`.
            while (const auto digits = reader_->next_plain(plain.game)) {
                const std::optional<Error> error = answer(plain, begin_answer_text());
                if (error) {
                    reject(plain_record(*digits), *error);
                }
                count_settled();
            }
        }
        return finish();
    }

    /// The lines that answer for an unfinished position. It may be called on several threads at
    /// once.
    using SolvedAnswer = std::function<std::string(const AnnotatedGame&, Solver&)>;

    /// Works like `answer_each`, and keeps the answers in order. Positions that arrive together
    /// each get one of the solver's `threads`. A position that arrives alone gets them all.
    ExitStatus answer_in_parallel(Solver& solver, unsigned threads, const SolvedAnswer& answer);

    // The parts of `answer_each`, for commands that read in their own way.

    /// The next record, or null at the end.
    const Record* next();

    /// The text to which the present record's answer is appended.
    std::string& begin_answer_text() {
        if (form_ == AnswerForm::Blocks && !settings_.json && separated_ != settled_) {
            separated_ = settled_;
            output_.buffer() += '\n';
        }
        return output_.buffer();
    }
    /// Finishes with a record, and reports its `error` if it has one. Call this for the records
    /// in order, once after each answer that is written for one.
    void settle(const Record& record, const std::optional<Error>& error) {
        if (error) {
            reject(record, *error);
        } else if (!kept_.is_empty()) {
            kept_.splice(output_.buffer(), kept_.text());
        }
        count_settled();
    }
    ExitStatus finish();

    /// Writes a line to standard error, after the answers so far.
    void tell(std::string_view line) { output_.tell(line); }
    void flush() { output_.flush(); }
    void flush_last() { output_.flush_last(); }
    ProgressLine& progress() { return progress_; }

private:
    void open_input();
    void prepare_to_wait();
    void remark_on(const Record& record);
    [[nodiscard]] Record plain_record(std::string_view digits) const;
    void reject(const Record& record, Error error);
    void write_refusal(const Record& record, const Error& error);
    void count_settled() {
        ++settled_;
        output_.flush_if_full();
    }
    void attend_during_search(std::uint64_t nodes);

    const Settings& settings_;
    AnswerForm form_;
    KeptFields kept_;
    std::string refused_cells_;  ///< What a bad row has under the command's own headings.
    std::optional<Input> input_;
    std::optional<LineReader> lines_;
    std::optional<RecordReader> reader_;
    std::function<void()> catch_up_;  ///< Answers the positions that are queued for the solver.
    Output output_;
    ProgressLine progress_;
    std::uint64_t settled_ = 0;
    std::uint64_t separated_ = 0;  ///< The value of `settled_` at the last blank line.
    bool may_mention_opponent_;    ///< No `--opponent` was given, so the answers are Alden's.
    bool may_mention_numbering_;
    bool has_given_operand_ = false;
    bool rejected_ = false;
};

/// What is wrong with the position `operand`, for standard error.
std::string describe_operand_error(std::string_view operand, const Error& error);
}  // namespace fourinarow
