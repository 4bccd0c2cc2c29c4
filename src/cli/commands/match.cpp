#include "match/match.hpp"

#include <algorithm>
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
constexpr Option least_score_option{option::at_least.name, option::at_least.values,
                                    "Fail unless A scores at least this percentage of the points"};

/// Such as `+35` or `-inf`.
std::string elo_text(double elo) {
    return fmt::format("{:+.0f}", std::round(elo) + 0.0);  // Adding 0 makes -0 into 0.
}

/// The stronger player, as 0 for A or 1 for B, if the interval leaves out an even score.
std::optional<std::size_t> stronger_player(const Strength& strength) {
    if (strength.score.low > 0.5) {
        return 0;
    }
    return strength.score.high < 0.5 ? std::optional<std::size_t>(1) : std::nullopt;
}

/// Rounds `games` up to two significant digits, and to whole pairs.
double round_games(double games) {
    const double unit = std::max(2.0, std::pow(10.0, std::floor(std::log10(games)) - 1));
    return std::ceil(games / unit) * unit;
}

std::string verdict_sentence(const MatchResult& result, const Strength& strength) {
    if (const std::optional<std::size_t> stronger = stronger_player(strength)) {
        return printable(result.names.at(*stronger)) + " is stronger.";
    }
    const std::string cannot_tell = "These games cannot tell who is stronger. ";
    if (!strength.games_to_tell) {
        return cannot_tell +
               fmt::format("About {} games would at least halve the interval.", 4 * result.games);
    }
    return cannot_tell + fmt::format("At this score, about {:.0f} games would.",
                                     round_games(*strength.games_to_tell));
}

std::string match_text(const MatchResult& result, const MatchOptions& options) {
    const GameCount& count = result.count;
    const Strength strength = strength_of(count, result.pairs);
    const std::string a = printable(result.names[0]);
    return fmt::format("{} against {}: {}, openings of {}, seed {}\n", a,
                       printable(result.names[1]), counted(result.games, "game"),
                       counted(static_cast<std::uint64_t>(result.opening_discs), "disc"),
                       options.seed) +
           fmt::format("For {}: {}, {}, {} loss{}\n", a, counted(count.wins, "win"),
                       counted(count.draws, "draw"), count.losses, count.losses == 1 ? "" : "es") +
           fmt::format("Score {:.1f}% (95% interval {:.1f}% to {:.1f}%)\n",
                       100 * strength.score.value, 100 * strength.score.low,
                       100 * strength.score.high) +
           fmt::format("Elo {} (95% interval {} to {}); pairs by points, 0 to 2: {}\n",
                       elo_text(strength.elo.value), elo_text(strength.elo.low),
                       elo_text(strength.elo.high), fmt::join(result.pairs, " ")) +
           verdict_sentence(result, strength) + '\n';
}

std::string match_json(const MatchResult& result, const MatchOptions& options) {
    const Strength strength = strength_of(result.count, result.pairs);
    std::string line;
    JsonObject object(line);
    object.add("a", result.names[0]).add("b", result.names[1]).add("games", result.games);
    object.add("opening", result.opening_discs).add("seed", options.seed);
    add_count(object, result.count);
    object.add("forfeits", result.forfeits).add("score", strength.score.value);
    object.add_array("interval", std::array{strength.score.low, strength.score.high});
    const auto finite = [](double elo) {
        return std::isfinite(elo) ? std::optional(elo) : std::nullopt;
    };
    object.add_array("pairs", result.pairs).add("elo", finite(strength.elo.value));
    object.add_array("elo_interval",
                     std::array{finite(strength.elo.low), finite(strength.elo.high)});
    const std::optional<std::size_t> stronger = stronger_player(strength);
    object.add("verdict",
               stronger ? std::optional(JsonWord{*stronger == 0 ? "a" : "b"}) : std::nullopt);
    object.close_line();
    return line;
}

ExitStatus run_match(const Arguments& arguments, const Settings& settings) {
    const MatchOptions options{.games = arguments.number(games_option).value_or(100),
                               .opening_discs = arguments.number(opening_option),
                               .seed = settings.player.seed,
                               .numbering = settings.style.numbering,
                               .record_path = arguments.text(record_option),
                               .shows_progress = settings.shows_progress};
    const double least = least_percent(arguments);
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
    const std::uint64_t half_points = 2 * result.count.wins + result.count.draws;
    const bool falls_short = percent_of(half_points, 2 * result.games) < least;
    if (falls_short) {
        write_error_stream(fmt::format("Points: {} of {}, which is under {:g}% (--at-least).\n",
                                       static_cast<double>(half_points) / 2, result.games, least));
    }
    return success_unless(falls_short || result.forfeits > 0);
}

}  // namespace

Command match_command() {
    return {
        "match",
        {{"A B", opponent_names}, 2, 2},
        "Play two opponents against each other",
        "Each random opening is played twice, so that each player moves first once. The results "
        "are given for A, and end by saying who is stronger. A player is an opponent's name, or "
        "cmd:COMMAND for a program of your "
        "own. The program reads one move string per line, or 'start' for the empty grid. It "
        "must answer each line with a column, and flush its output.",
        "fourinarow match wary 'cmd:fourinarow move' --games 20 --seed 1",
        {&games_option, &opening_option, &option::seed, &record_option, &least_score_option,
         &option::timeout, &option::json, &option::zero_based},
        run_match,
        {.success = "The match was played, and A's score reached --at-least. Otherwise it does not "
                    "matter who won.",
         .rejected = "A's score was under --at-least, or a program forfeited.",
         .is_verdict = true}};
}

}  // namespace fourinarow
