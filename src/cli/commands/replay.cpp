#include "analysis/replay.hpp"

#include "cli/batch.hpp"
#include "cli/commands/commands.hpp"
#include "notation/move_string.hpp"
#include "render/json_answers.hpp"

namespace fourinarow {
namespace {

std::optional<Error> answer_replay(const Record& record, Pairing pairing, Batch& batch) {
    const Numbering numbering = batch.style().numbering;
    const Result<DropEntry> yours = read_drop_entry(record, batch.entry_options());
    if (!yours) {
        return yours.error();
    }
    pairing.first = yours->first;
    const Result<Game> game = replay(yours->list, pairing, numbering_in(record, numbering));
    if (!game) {
        return game.error();
    }
    std::string& out = batch.begin_answer_text();
    if (batch.wants_json()) {
        JsonObject object = begin_answer(out, *game, pairing.first);
        add_result(object, *game, pairing.first);
        object.close_line();
    } else {
        out += move_string(*game, numbering) + '\n';
    }
    return std::nullopt;
}

ExitStatus run_replay(const Arguments& arguments) {
    Batch batch(arguments);
    Solver solver = batch.make_solver();
    const Pairing pairing{opponent_of(arguments), Side::You, {seed_of(arguments), &solver}};
    batch.read_each([&](const Record& record) {
        batch.settle(record.input, record.line, answer_replay(record, pairing, batch));
    });
    return batch.finish();
}

}  // namespace

Command replay_command() {
    std::vector<const Option*> options = with_position_options({&option::opponent, &option::seed});
    std::erase(options, &option::grid);
    return {"replay",
            {"[YOUR_MOVES]"},
            "Print the whole game when Alden answers your drops",
            "Give only your own columns. Without YOUR_MOVES they come from --file or standard "
            "input, one game per line.",
            "fourinarow replay 4334312",
            options,
            run_replay};
}

}  // namespace fourinarow
