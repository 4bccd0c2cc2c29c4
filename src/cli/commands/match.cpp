#include "match/match.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "answers/json_answers.hpp"
#include "cli/settings.hpp"
#include "fourinarow/solver.hpp"
#include "match/openings.hpp"
#include "os/failure.hpp"
#include "os/output.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

constexpr Option games_option{"--games", whole_number("N", 1, most_match_games),
                              "How many games to play (default: 100)"};
constexpr Option opening_option{
    "--opening", whole_number("PLIES", 0, longest_opening),
    "How many random discs start each game (default: the fewest for which no opening repeats)"};
constexpr Option record_option{"--record", file_name, "Write the games to this file as CSV"};

/// Such as `+35` or `-inf`.
std::string elo_text(double elo) {
    return fmt::format("{:+.0f}", std::round(elo) + 0.0);  // Adding 0 makes -0 into 0.
}

std::string elo_line(const PairCount& pairs) {
    const std::optional<Estimate> elo = elo_of(pairs);
    return elo ? fmt::format("Elo {} (95% interval {} to {}); pairs by points, 0 to 2: {}\n",
                             elo_text(elo->value), elo_text(elo->low), elo_text(elo->high),
                             fmt::join(pairs, " "))
               : "";
}

std::string match_text(const MatchResult& result, const MatchOptions& options) {
    const GameCount& count = result.count;
    const Estimate score = score_of(count);
    const std::string a = printable(result.names[0]);
    return fmt::format(
               "{} against {}: {}, openings of {}, seed {}\n"
               "For {}: {}, {}, {} loss{}\n"
               "Score {:.1f}% (95% interval {:.1f}% to {:.1f}%)\n",
               a, printable(result.names[1]), counted(result.games, "game"),
               counted(static_cast<std::uint64_t>(result.opening_discs), "disc"), options.seed, a,
               counted(count.wins, "win"), counted(count.draws, "draw"), count.losses,
               count.losses == 1 ? "" : "es", 100 * score.value, 100 * score.low,
               100 * score.high) +
           elo_line(result.pairs);
}

std::string match_json(const MatchResult& result, const MatchOptions& options) {
    const Estimate score = score_of(result.count);
    std::string line;
    JsonObject object(line);
    object.add("a", result.names[0]).add("b", result.names[1]).add("games", result.games);
    object.add("opening", result.opening_discs).add("seed", options.seed);
    add_count(object, result.count);
    object.add("forfeits", result.forfeits).add("score", score.value);
    object.add_array("interval", std::array{score.low, score.high});
    const auto finite = [](double elo) {
        return std::isfinite(elo) ? std::optional(elo) : std::nullopt;
    };
    const Estimate elo = elo_of(result.pairs).value_or(Estimate{NAN, NAN, NAN});
    object.add_array("pairs", result.pairs).add("elo", finite(elo.value));
    object.add_array("elo_interval", std::array{finite(elo.low), finite(elo.high)}).close_line();
    return line;
}

ExitStatus run_match(const Arguments& arguments, const Settings& settings) {
    const MatchOptions options{.games = arguments.number(games_option).value_or(100),
                               .opening_discs = arguments.number(opening_option),
                               .seed = settings.player.seed,
                               .numbering = settings.style.numbering,
                               .record_path = arguments.text(record_option),
                               .shows_progress = settings.shows_progress};
    if (options.record_path == "-") {
        arguments.fail("--record needs a file, as the results go to standard output.");
    }
    Solver solver(interruptible_solver_options());
    Player a(player_named(arguments.operands()[0], arguments, settings), solver);
    Player b(player_named(arguments.operands()[1], arguments, settings), solver);
    const MatchResult result = play_match(a, b, options);
    if (result.interruption) {
        write_error_stream(fmt::format("Interrupted after {} of {}.\n", result.games,
                                       counted(options.games, "game")));
    }
    if (result.games > 0) {
        print_last(settings.json ? match_json(result, options) : match_text(result, options));
    }
    if (result.interruption) {
        throw Interrupted(*result.interruption);
    }
    return success_unless(result.forfeits > 0);
}

}  // namespace

Command match_command() {
    return {
        "match",
        {{"A B", opponent_names}, 2, 2},
        "Play two opponents against each other",
        "Each random opening is played twice, so that each player moves first once. The results "
        "are given for A. A player is an opponent's name, or cmd:COMMAND for a program of your "
        "own. The program reads one move string per line, or 'start' for the empty grid. It "
        "must answer each line with a column, and flush its output.",
        "fourinarow match wary 'cmd:fourinarow move' --games 20 --seed 1",
        {&games_option, &opening_option, &option::seed, &record_option, &option::timeout,
         &option::json, &option::zero_based},
        run_match,
        ExitStatus::Rejected};
}

}  // namespace fourinarow
