#include "cli/batch.hpp"
#include "cli/commands/commands.hpp"
#include "render/json_answers.hpp"

namespace fourinarow {
namespace {

ExitStatus run_result(const Arguments& arguments) {
    Batch batch(arguments);
    return batch.answer_each([&](const Entry& entry, std::string& out) -> std::optional<Error> {
        const Side first = opener_of(entry);
        if (batch.wants_json()) {
            JsonObject object =
                begin_answer(out, entry.game, entry.game.is_won() ? first : entry.first);
            add_result(object, entry.game, first);
            object.close_line();
        } else {
            out += result_name(entry.game, first);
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
            with_position_options({}),
            run_result};
}

}  // namespace fourinarow
