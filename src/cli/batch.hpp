// The one loop behind every command that answers for positions. It owns the reading, the
// placeholders, the messages and the exit status.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/options.hpp"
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
    explicit Batch(const Arguments& arguments, AnswerForm form = AnswerForm::Lines);

    [[nodiscard]] bool wants_json() const { return json_; }
    [[nodiscard]] const Style& style() const { return style_; }

    /// A solver whose searches show progress, and never hold back answers that are ready.
    Solver make_solver(SolverOptions options = {});

    /// Calls `answer(entry, out)` for each good position. It appends its lines to `out`, or
    /// returns an error and appends nothing.
    template <typename Answer>
    ExitStatus answer_each(Answer answer) {
        Hooks hooks;
        hooks.after_record =
            [&, entry = Entry{{}, entry_options_.first}](RecordReader& reader) mutable {
                while (const std::optional<Line> line = reader.next_plain(entry.game)) {
                    settle(line->text, line->number, answer(entry, begin_answer_text()));
                }
            };
        const auto take = [&](const Record& record) {
            const Result<Entry> entry = read_entry(record, entry_options_);
            settle(record.input, record.line,
                   entry ? answer(*entry, begin_answer_text()) : entry.error());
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
    [[nodiscard]] const EntryOptions& entry_options() const { return entry_options_; }
    std::string& begin_answer_text() {
        if (form_ == AnswerForm::Blocks && !json_ &&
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

    const Arguments& arguments_;
    AnswerForm form_;
    bool json_;
    Style style_;
    EntryOptions entry_options_;
    Output output_;
    ProgressLine progress_;
    std::uint64_t settled_ = 0;
    std::uint64_t separated_ = 0;  ///< The last record that a blank line went before.
    bool mentioned_opponent_ = false;
    bool rejected_ = false;
};

}  // namespace fourinarow
