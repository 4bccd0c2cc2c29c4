#include "analysis/positions.hpp"

#include <fmt/format.h>

#include "analysis/puzzle.hpp"
#include "analysis/random_games.hpp"
#include "answers/json_answers.hpp"
#include "check/suite.hpp"
#include "cli/settings.hpp"
#include "notation/position.hpp"
#include "os/output.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option ply_option{"--ply", whole_number("N", 0, 12),
                            "Print every grid of N discs once, finished games too, for N up to 12",
                            &option::seed};
constexpr Option random_option{
    "--random", whole_number("N"),
    "Print N unfinished positions from all stages of a game. They may repeat", &ply_option};
constexpr Option suite_option{
    "--suite", {}, "Print the positions that check --against uses to prove a port", &random_option};
constexpr Option suite_opponent_option{"--opponent",
                                       {"NAME", [] { return split("alden wary"); }},
                                       "With --suite, choose whose suite to print (default: alden)",
                                       &random_option};

constexpr Option discs_option{"--discs",
                              {"A-B"},
                              "With --random, give each position from A to B discs. A single "
                              "number asks for exactly that many (default: 0-41)"};
constexpr Option distinct_option{
    "--distinct",
    {},
    "With --random, never print the same grid twice. N may then be up to 10 million"};
constexpr Option no_mirrors_option{"--no-mirrors",
                                   {},
                                   "With --random or --ply, never print a grid twice, or a grid "
                                   "and its mirror image. N may then be up to 5 million",
                                   &suite_option};
constexpr Option balanced_option{
    "--balanced",
    {},
    "With --random, print equal numbers of wins, draws and losses for the side to move"};
constexpr Option undecided_option{
    "--undecided",
    {},
    "With --random, print only positions in which neither side has a winning column"};

constexpr Option win_in_option{
    "--win-in", whole_number("N", 1, longest_puzzle),
    "With --random, print different puzzles, each of which has one way to win in N moves",
    &discs_option};

constexpr Option theme_option{"--theme",
                              {"NAME", [] { return names_of(themes); }},
                              "With --win-in, print only puzzles that depend on this idea. In a "
                              "defend puzzle, one drop holds and the others lose within N moves"};

void require_enough_grids(const RandomGames& wanted, const Arguments& arguments) {
    const std::uint64_t most = most_games_for(wanted);
    if (wanted.count <= most) {
        return;
    }
    if (most == 0) {
        arguments.fail(
            "--balanced needs a number of discs that has wins, draws and losses. That is from 1 to "
            "40, or to 39 with --undecided.");
    }
    if (most == most_distinct_games(wanted)) {
        const Option& cause = wanted.joins_mirrors ? no_mirrors_option : distinct_option;
        arguments.fail(fmt::format("{} can remember up to {} grids.", cause.name, most));
    }
    arguments.fail(
        fmt::format("these options allow only {}, not {}. Ask for fewer, or widen --discs.",
                    counted(most, "distinct grid"), wanted.count));
}

RandomGames random_games_of(const Arguments& arguments, const Settings& settings) {
    RandomGames wanted{
        .count = arguments.number(random_option).value(),
        .seed = settings.player.seed,
        .are_distinct = arguments.has(distinct_option) || arguments.has(no_mirrors_option),
        .are_undecided = arguments.has(undecided_option),
        .joins_mirrors = arguments.has(no_mirrors_option),
        .are_balanced = arguments.has(balanced_option)};
    if (const std::optional<std::string> range = arguments.text(discs_option)) {
        const std::size_t dash = range->find('-');
        const auto least = parse_integer<int>(range->substr(0, dash));
        const auto most =
            dash == std::string::npos ? least : parse_integer<int>(range->substr(dash + 1));
        if (!least || !most || *least > *most || *most >= square_count) {
            arguments.fail(
                fmt::format("--discs: give a number from 0 to 41, or a range such as 8-20, not {}.",
                            quote(*range)));
        }
        wanted.least_discs = *least;
        wanted.most_discs = *most;
    }
    require_enough_grids(wanted, arguments);
    return wanted;
}

void write_puzzles(const Arguments& arguments, const Settings& settings,
                   const std::function<void(const Game&)>& write) {
    constexpr std::uint64_t most_puzzles = 100'000;
    const std::uint64_t count = arguments.number(random_option).value();
    for (const Option* option : {&undecided_option, &balanced_option, &no_mirrors_option}) {
        if (arguments.has(*option)) {
            arguments.fail(fmt::format("--win-in excludes {}.", option->name));
        }
    }
    if (count > most_puzzles) {
        arguments.fail(fmt::format("--win-in makes up to {} puzzles.", most_puzzles));
    }
    const auto moves = static_cast<int>(arguments.number(win_in_option).value());
    const Theme* theme = theme_named(arguments.text(theme_option).value_or(""));
    if (theme != nullptr && (moves < theme->shortest || moves > theme->longest)) {
        arguments.fail(
            fmt::format("a {} puzzle takes from {} to {} drops, so --win-in {} has none.",
                        theme->name, theme->shortest, theme->longest, moves));
    }
    show_fresh_seed(settings);
    Solver solver;
    for (SeenPositions set; set.size() < count;) {
        write(make_puzzle(moves, settings.player.seed, set, solver, theme).game);
    }
}

void require_fitting_options(const Arguments& arguments) {
    if (arguments.has(ply_option) &&
        (arguments.has(suite_option) || arguments.has(suite_opponent_option))) {
        arguments.fail("--ply excludes --suite and --opponent.");
    }
    for (const Option* option :
         {&discs_option, &distinct_option, &undecided_option, &balanced_option, &win_in_option}) {
        if (arguments.has(*option) && !arguments.has(random_option)) {
            arguments.fail(fmt::format("{} needs --random N.", option->name));
        }
    }
    if (arguments.has(theme_option) && !arguments.has(win_in_option)) {
        arguments.fail("--theme needs --random K and --win-in N.");
    }
}

ExitStatus run_positions(const Arguments& arguments, const Settings& settings) {
    Output output;
    const auto write = [&](const Game& game) {
        if (settings.json) {
            begin_answer(output.buffer(), {game}).close_line();
            output.flush_if_full();
        } else {
            output.write(move_string(game, settings.style.numbering) + '\n');
        }
    };
    require_fitting_options(arguments);
    if (arguments.has(suite_option)) {
        for (const std::string_view moves : split(suite_for(settings.player.opponent).value())) {
            write(read_position(moves, {})->game);
        }
    } else if (const auto ply = arguments.number(ply_option)) {
        const bool keeps_mirrors = !arguments.has(no_mirrors_option);
        for_each_grid(static_cast<int>(*ply), [&](const Game& game) {
            if (keeps_mirrors || is_first_of_mirror_pair(game.position())) {
                write(game);
            }
        });
    } else if (arguments.has(win_in_option)) {
        write_puzzles(arguments, settings, [&](const Game& game) {
            write(game);
            output.flush();
        });
    } else if (arguments.has(random_option)) {
        const RandomGames wanted = random_games_of(arguments, settings);
        show_fresh_seed(settings);
        // Only a balanced set is slow to make, because its positions must be solved.
        ProgressLine progress(settings.shows_progress && wanted.are_balanced);
        output.before_writing([&] { progress.clear(); });
        std::uint64_t made = 0;
        for_each_random_game(wanted, [&](const Game& game) {
            write(game);
            ++made;
            if (progress.is_due()) {
                output.flush();
                progress.show(fmt::format("Made {} of {} positions", made, wanted.count));
            }
        });
        output.before_writing(nullptr);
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
            "Choose which with --random, --ply or --suite. The same seed gives the same positions "
            "on every machine.",
            "fourinarow positions --random 5 --seed 1",
            {&random_option, &discs_option, &distinct_option, &no_mirrors_option, &undecided_option,
             &balanced_option, &win_in_option, &theme_option, &ply_option, &suite_option,
             &suite_opponent_option, &option::seed, &option::json, &option::zero_based},
            run_positions};
}

}  // namespace fourinarow
