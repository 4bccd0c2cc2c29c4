#include "analysis/positions.hpp"

#include "cli/commands/commands.hpp"
#include "cli/options.hpp"
#include "notation/move_string.hpp"
#include "os/output.hpp"
#include "render/json_answers.hpp"

namespace fourinarow {
namespace {

constexpr Option random_option{
    "--random", {"N"}, "N unfinished positions from all stages of a game; they may repeat"};
constexpr Option ply_option{"--ply", {"N"}, "Every distinct grid of N discs, once; N is up to 12"};

ExitStatus run_positions(const Arguments& arguments) {
    constexpr std::uint64_t deepest_ply = 12;
    arguments.require_operands(0, 0);
    arguments.forbid_together(ply_option, random_option);
    arguments.forbid_together(ply_option, option::seed);
    const Numbering numbering = numbering_of(arguments);
    const bool json = arguments.has(option::json);
    Output output;
    const auto write = [&](const Game& game) {
        if (json) {
            begin_answer(output.buffer(), game, std::nullopt).close_line();
        }
        output.write(json ? "" : move_string(game, numbering) + '\n');
    };
    if (const auto ply = arguments.number(ply_option, 0, deepest_ply)) {
        for_each_grid(static_cast<int>(*ply), write);
    } else if (const auto count = arguments.number(random_option)) {
        Random random(seed_of(arguments));
        for (std::uint64_t written = 0; written < *count; ++written) {
            write(random_unfinished_game(random, random.below(square_count)));
        }
    } else {
        arguments.fail("positions needs --random N or --ply N.");
    }
    output.flush();
    return ExitStatus::Success;
}

}  // namespace

Command positions_command() {
    return {"positions",
            {},
            "Print move strings to test with",
            "The same seed gives the same positions on every machine.",
            "fourinarow positions --random 5 --seed 1",
            {&random_option, &ply_option, &option::seed, &option::json, &option::zero_based},
            run_positions};
}

}  // namespace fourinarow
