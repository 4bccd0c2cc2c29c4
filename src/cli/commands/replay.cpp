#include "analysis/replay.hpp"

#include "answers/json_answers.hpp"
#include "cli/batch.hpp"
#include "notation/position.hpp"

namespace fourinarow {
namespace {

std::optional<Error> answer_replay(const Record& record, Player& player, const Settings& settings,
                                   Batch& batch) {
    const Numbering numbering = settings.style.numbering;
    const Result<YourDrops> yours = read_your_drops(record, settings.game);
    if (!yours) {
        return yours.error();
    }
    const Result<Game> game =
        replay(yours->list, player.pairing(yours->first), numbering_in(record, numbering));
    if (!game) {
        return game.error();
    }
    std::string& out = batch.begin_answer_text();
    if (settings.json) {
        begin_result(out, player.named_in({*game, yours->first})).close_line();
    } else {
        out += move_string(*game, numbering) + '\n';
    }
    return std::nullopt;
}

ExitStatus run_replay(const Arguments& arguments, const Settings& settings) {
    Batch batch(arguments, settings);
    Solver solver = batch.make_solver();
    Player player(settings.player, solver);
    while (const Record* record = batch.next()) {
        batch.settle(*record, player.unless_forfeit(
                                  [&] { return answer_replay(*record, player, settings, batch); }));
    }
    const ExitStatus status = batch.finish();
    player.require_in_step();
    return status;
}

}  // namespace

Command replay_command() {
    std::vector<const Option*> options =
        with_position_options({&option::opponent_or_program, &option::seed, &option::timeout});
    std::erase(options, &option::grid);
    return {"replay",
            {{"[YOUR_MOVES]"}, 0, no_limit, true},
            "Print the whole game when Alden answers your drops",
            "YOUR_MOVES lists only your own columns. If you leave it out, games are read from "
            "--file or standard input, one per line.",
            "fourinarow replay 4334312",
            options,
            run_replay,
            {.success = "Every game was replayed.",
             .rejected = "One of your drops could not be made, or your program forfeited."}};
}

}  // namespace fourinarow
