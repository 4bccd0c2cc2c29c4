#include "analysis/positions.hpp"

#include "check/suite.hpp"
#include "cli/settings.hpp"
#include "notation/position.hpp"
#include "os/output.hpp"
#include "render/json_answers.hpp"

namespace fourinarow {
namespace {

constexpr Option ply_option{"--ply", whole_number("N", 0, 12),
                            "Every distinct grid of N discs, once; N is up to 12", &option::seed};
constexpr Option random_option{"--random", whole_number("N"),
                               "N unfinished positions from all stages of a game; they may repeat",
                               &ply_option};
constexpr Option suite_option{
    "--suite", {}, "The positions with which check --against proves a port", &random_option};
constexpr Option suite_opponent_option{"--opponent",
                                       {"alden|wary", [] { return split("alden wary"); }},
                                       "Whose suite; alden's by default",
                                       &random_option};

ExitStatus run_positions(const Arguments& arguments, const Settings& settings) {
    Output output;
    const auto write = [&](const Game& game) {
        if (settings.json) {
            begin_answer(output.buffer(), {game}).close_line();
        }
        output.write(settings.json ? "" : move_string(game, settings.style.numbering) + '\n');
    };
    if (arguments.has(ply_option) &&
        (arguments.has(suite_option) || arguments.has(suite_opponent_option))) {
        arguments.fail("--ply excludes --suite and --opponent.");
    }
    if (arguments.has(suite_option)) {
        for (const std::string_view moves : split(suite_for(settings.player.opponent).value())) {
            write(read_position(moves, {})->game);
        }
    } else if (const auto ply = arguments.number(ply_option)) {
        for_each_grid(static_cast<int>(*ply), write);
    } else if (const auto count = arguments.number(random_option)) {
        Random random(settings.player.seed);
        for (std::uint64_t written = 0; written < *count; ++written) {
            write(random_unfinished_game(random, random.below(square_count)));
        }
    } else {
        arguments.fail("positions needs --random N, --ply N or --suite.");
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
            {&random_option, &ply_option, &suite_option, &suite_opponent_option, &option::seed,
             &option::json, &option::zero_based},
            run_positions};
}

}  // namespace fourinarow
