// The one loop behind every command that answers for positions. It owns the reading, the
// placeholders, the messages and the exit status.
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
    Lines,
    Replies,   ///< Lines too, but for your turn, which an error must say.
    Blocks,    ///< Several lines each, with a blank line between.
    Validity,  ///< A bad position is itself an answer.
    Summary,   ///< One for all the positions, so a bad one needs no placeholder.
    Silent,
};

class Batch {
public:
    /// `headings` are the command's own under `--csv`, each with a comma before it.
    explicit Batch(const Arguments& arguments, const Settings& settings,
                   AnswerForm form = AnswerForm::Lines, std::string_view headings = "");

    /// A solver whose searches show progress, and never hold back answers that are ready.
    Solver make_solver(SolverOptions options = {});

    /// Calls `answer(given, out)` for each good position. It appends its lines to `out`, or
    /// returns an error and appends nothing.
    template <typename Answer>
    ExitStatus answer_each(Answer answer) {
        GameRecord plain{{}, settings_.game.first};
        while (const Record* record = next()) {
            const Result<GameRecord> given = read_game(*record, settings_.game);
            settle(*record, given ? answer(*given, begin_answer_text()) : given.error());
            if (!reader_ || !kept_.is_empty()) {
                continue;
            }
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
    using SolvedAnswer = std::function<std::string(const GameRecord&, Solver&)>;

    /// `answer_each`, with the order kept. Positions that are ready together get one of the
    /// solver's `threads` each, and a lone one gets them all.
    ExitStatus answer_in_parallel(Solver& solver, unsigned threads, const SolvedAnswer& answer);

    // The parts of `answer_each`, for commands that read in their own way.

    /// Null at the end.
    const Record* next();

    std::string& begin_answer_text() {
        if (form_ == AnswerForm::Blocks && !settings_.json &&
            std::exchange(separated_, settled_) != settled_) {
            output_.buffer() += '\n';
        }
        return output_.buffer();
    }
    /// Call once for each record, in order, after any answer to it.
    void settle(const Record& record, const std::optional<Error>& error) {
        if (error) {
            reject(record, *error);
        } else if (!kept_.is_empty()) {
            kept_.splice(output_.buffer(), kept_.text());
        }
        count_settled();
    }
    ExitStatus finish();

    /// A line for standard error.
    void tell(std::string_view line) { output_.tell(line); }
    void flush() { output_.flush(); }
    ProgressLine& progress() { return progress_; }

private:
    void open_input();
    void prepare_to_wait();
    void mention_other_opponent(const Record& record);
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
    std::function<void()> catch_up_;  ///< Settles what has been read, before a wait for more.
    Output output_;
    ProgressLine progress_;
    std::uint64_t settled_ = 0;
    std::uint64_t separated_ = 0;  ///< The last record that a blank line went before.
    bool may_mention_opponent_;    ///< The answers are Alden's only by default.
    bool has_given_operand_ = false;
    bool rejected_ = false;
};

/// What is wrong with the position `operand`, for standard error.
std::string describe_operand_error(std::string_view operand, const Error& error);
}  // namespace fourinarow
