// The one loop behind every command that answers for positions. It owns the reading, the
// placeholders, the messages and the exit status.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/settings.hpp"
#include "fourinarow/solver.hpp"
#include "os/output.hpp"

namespace fourinarow {

/// How a command's answers are laid out.
enum class AnswerForm : std::uint8_t {
    Lines,
    Blocks,    ///< Several lines each, with a blank line between.
    Validity,  ///< A bad position is itself an answer.
    Silent,
};

class Batch {
public:
    explicit Batch(const Arguments& arguments, const Settings& settings,
                   AnswerForm form = AnswerForm::Lines);

    /// A solver whose searches show progress, and never hold back answers that are ready.
    Solver make_solver(SolverOptions options = {});

    /// Calls `answer(given, out)` for each good position. It appends its lines to `out`, or
    /// returns an error and appends nothing.
    template <typename Answer>
    ExitStatus answer_each(Answer answer) {
        Hooks hooks;
        hooks.after_record =
            [&, given = GameRecord{{}, settings_.game.first}](RecordReader& reader) mutable {
                while (const std::optional<Line> line = reader.next_plain(given.game)) {
                    settle(line->text, line->number, answer(given, begin_answer_text()));
                }
            };
        const auto take = [&](const Record& record) {
            const Result<GameRecord> given = read_game(record, settings_.game);
            settle(record.input, record.line,
                   given ? answer(*given, begin_answer_text()) : given.error());
        };
        read_each(take, hooks);
        return finish();
    }

    // The parts of `answer_each`, for commands that read or answer in their own way.

    struct Hooks {
        std::function<void(RecordReader&)> after_record;  ///< May take the next ones itself.
        std::function<void()> before_waiting;             ///< When the input has nothing ready.
    };
    void read_each(const std::function<void(const Record&)>& take, const Hooks& hooks = {});
    std::string& begin_answer_text() {
        if (form_ == AnswerForm::Blocks && !settings_.json &&
            std::exchange(separated_, settled_) != settled_) {
            output_.buffer() += '\n';
        }
        return output_.buffer();
    }
    /// Call once for each record, in order, after any answer to it.
    void settle(std::string_view input, std::uint64_t line, const std::optional<Error>& error) {
        if (error) {
            reject(input, line, *error);
        }
        ++settled_;
        output_.flush_if_full();
    }
    ExitStatus finish();

    /// A line for standard error.
    void tell(std::string_view line) { output_.tell(line); }

private:
    void read_input(const std::function<void(const Record&)>& take, const Hooks& hooks);
    void mention_other_opponent(const Record& record);
    void reject(std::string_view input, std::uint64_t line, Error error);
    void attend_during_search(std::uint64_t nodes);

    const Settings& settings_;
    AnswerForm form_;
    Output output_;
    ProgressLine progress_;
    std::uint64_t settled_ = 0;
    std::uint64_t separated_ = 0;  ///< The last record that a blank line went before.
    bool may_mention_opponent_;    ///< The answers are Alden's only by default.
    bool rejected_ = false;
};

/// What is wrong with the position `operand`, for standard error.
std::string describe_operand_error(std::string_view operand, const Error& error);
}  // namespace fourinarow
