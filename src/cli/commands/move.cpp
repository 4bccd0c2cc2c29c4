#include "cli/batch.hpp"
#include "cli/commands/commands.hpp"
#include "records/entry.hpp"
#include "render/explanation.hpp"
#include "render/json_answers.hpp"
#include "util/wrapping.hpp"

namespace fourinarow {
namespace {

constexpr Option explain_move_option{"--explain", {}, "Say why, column by column"};
constexpr Option replies_option{
    "--replies", {}, "It is your turn: print his answer to each of your seven drops"};

class MoveAnswers {
public:
    MoveAnswers(const Arguments& arguments, Batch& batch)
        : batch_(batch),
          solver_(batch.make_solver()),
          opponent_(opponent_of(arguments)),
          context_{seed_of(arguments), &solver_} {}

    [[gnu::flatten]] void choice(const Entry& entry, std::string& out) const {
        const Choice choice = choose(opponent_, entry.game.position(), context_);
        if (batch_.wants_json()) {
            JsonObject object = begin_answer(out, entry.game, entry.first);
            add_choice(object, entry.game, choice);
            object.close_line();
        } else {
            out += digit_of(choice.column, batch_.style().numbering);
            out += '\n';
        }
    }

    void explanation(const Entry& entry, std::string& out) const {
        const Reasoning reasoning = reason(opponent_, entry.game.position(), context_);
        if (batch_.wants_json()) {
            JsonObject object = begin_answer(out, entry.game, entry.first);
            add_choice(object, entry.game, reasoning.choice);
            add_columns(object, reasoning);
            object.close_line();
        } else {
            out += wrapped(explain(reasoning, batch_.style()));
        }
    }

    std::optional<Error> replies(Entry entry, std::string& out) const {
        entry.first_is_guess = false;  // The guess is that you opened, and asking this confirms it.
        if (auto error = not_to_move(Side::You, entry)) {
            return error;
        }
        PerColumn<std::optional<int>> numbers;
        std::string line;
        for (const Column yours : all_columns) {
            const std::optional<Column> his = reply_to(entry.game, yours);
            numbers[yours] = his ? std::optional(his->number()) : std::nullopt;
            line += his ? digit_of(*his, batch_.style().numbering) : '-';
            line += yours == all_columns.back() ? '\n' : ' ';
        }
        if (batch_.wants_json()) {
            begin_answer(out, entry.game, entry.first).add_array("replies", numbers).close_line();
        } else {
            out += line;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] std::optional<Column> reply_to(Game game, Column yours) const {
        if (game.drop(yours) || game.is_over()) {
            return std::nullopt;
        }
        return choose(opponent_, game.position(), context_).column;
    }

    const Batch& batch_;
    Solver solver_;
    Opponent opponent_;
    Context context_;
};

ExitStatus run_move(const Arguments& arguments) {
    arguments.forbid_together(explain_move_option, replies_option);
    const bool explains = arguments.has(explain_move_option);
    const bool replies = arguments.has(replies_option);
    Batch batch(arguments, explains ? AnswerForm::Blocks : AnswerForm::Lines);
    const MoveAnswers answers(arguments, batch);
    return batch.answer_each([&](const Entry& entry, std::string& out) {
        if (replies) {
            return answers.replies(entry, out);
        }
        std::optional<Error> error = not_to_move(Side::Alden, entry);
        if (!error) {
            explains ? answers.explanation(entry, out) : answers.choice(entry, out);
        }
        return error;
    });
}

}  // namespace

Command move_command() {
    return {"move",
            moves_operand,
            "Print the column that Alden takes",
            "He plays the side to move, unless --first says that it is your turn.",
            "fourinarow move 4453 --explain",
            with_position_options({&explain_move_option, &replies_option, &option::opponent,
                                   &option::seed, &option::style}),
            run_move};
}

}  // namespace fourinarow
