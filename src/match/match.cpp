#include "match/match.hpp"

#include <cmath>

#include <fmt/format.h>

#include "analysis/positions.hpp"
#include "game/game_record.hpp"
#include "notation/position.hpp"
#include "os/files.hpp"
#include "os/output.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// In a match the first player has your side, and the second Alden's.
struct MatchGame {
    GameRecord record;
    std::optional<Side> winner{};
    std::optional<Forfeit> forfeit{};  ///< By the loser.
};

MatchGame play_out(GameRecord opening, Player& a, Player& b) {
    Game& game = opening.game;
    const Side first = opener_of(opening);
    const auto mover = [&]() -> Player& { return side_to_move(game, first) == Side::You ? a : b; };
    try {
        while (!game.is_over()) {
            game.play(mover().ask(game));
        }
    } catch (const Forfeit& forfeit) {
        mover().stop();
        return {opening, other(side_to_move(game, first)), forfeit};
    }
    return {opening, winner(game, first)};
}

const std::string& name_of(Side side, const MatchResult& result) {
    return result.names.at(side == Side::You ? 0 : 1);
}

std::string record_row(const MatchGame& played, const MatchResult& result, Numbering numbering) {
    const std::string_view by_the_rules = played.winner ? "four" : "full";
    // Unquoted, a long run that ends in column 0 would look like a rounded number.
    return fmt::format("{0}{1}{0},{2},{3},{4}\n", numbering == Numbering::FromZero ? "\"" : "",
                       move_string(played.record.game, numbering),
                       csv_cell(name_of(opener_of(played.record), result)),
                       played.winner ? csv_cell(name_of(*played.winner, result)) : "draw",
                       played.forfeit ? played.forfeit->reason() : by_the_rules);
}

std::vector<Game> openings_for(const MatchOptions& options) {
    const std::size_t wanted = (options.games + 1) / 2;
    std::vector<Game> openings = make_openings(wanted, options.opening_discs, options.seed);
    if (openings.size() < wanted) {
        write_error_stream(
            fmt::format("Too few openings: {} for {}, so they repeat and the interval may be too "
                        "narrow. Raise --opening.\n",
                        openings.size(), counted(options.games, "game")));
    }
    return openings;
}

}  // namespace

MatchResult play_match(Player& a, Player& b, const MatchOptions& options) {
    if (options.record_path) {
        require_replaceable(*options.record_path);
    }
    const std::vector<Game> openings = openings_for(options);
    const bool are_alike = a.name() == b.name();
    MatchResult result{{a.name() + (are_alike ? " (A)" : ""), b.name() + (are_alike ? " (B)" : "")},
                       openings.front().size()};
    std::string table = "moves,opener,winner,reason\n";
    ProgressLine progress(options.shows_progress);
    for (std::uint64_t index = 0; index < options.games; ++index) {
        const std::uint64_t seed = derive(scramble(options.seed), index);
        a.reseed(seed);
        b.reseed(seed);
        const MatchGame played = play_out(
            {openings[index / 2 % openings.size()], index % 2 == 0 ? Side::You : Side::Alden}, a,
            b);
        add_game(result.count, played.winner);
        if (options.record_path) {
            table += record_row(played, result, options.numbering);
        }
        if (played.forfeit) {
            ++result.forfeits;
            progress.clear();
            write_error_stream(
                printable(fmt::format("game {}, after {}: {} forfeits: it {}", index + 1,
                                      move_string(played.record.game, options.numbering),
                                      name_of(other(*played.winner), result),
                                      played.forfeit->what())) +
                '\n');
        }
        if (progress.is_due()) {
            constexpr std::uint64_t width = 30;
            progress.show(fmt::format("[{:<{}}] {}/{}",
                                      std::string(index * width / options.games, '#'), width,
                                      index + 1, options.games));
        }
    }
    if (options.record_path) {
        replace_file(*options.record_path, table);
    }
    return result;
}

MatchScore score_of(const GameCount& count) {
    constexpr double z = 1.959964;
    const auto games = static_cast<double>(count.wins + count.draws + count.losses);
    const double share = static_cast<double>(2 * count.wins + count.draws) / (2 * games);
    const double weight = z * z / games;
    const double centre = (share + weight / 2) / (1 + weight);
    const double reach = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    return {share, std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

}  // namespace fourinarow
