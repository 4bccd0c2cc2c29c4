#include "match/match.hpp"

#include <fmt/format.h>

#include "game/annotated_game.hpp"
#include "match/openings.hpp"
#include "notation/position.hpp"
#include "os/files.hpp"
#include "os/interruption.hpp"
#include "os/output.hpp"
#include "records/table_output.hpp"
#include "util/escape.hpp"
#include "util/phrases.hpp"

namespace fourinarow {
namespace {

/// In a match the first player has your side, and the second Alden's.
struct MatchGame {
    AnnotatedGame annotated;
    int opening_discs = 0;
    std::optional<Side> winner{};
    std::optional<Forfeit> forfeit{};  ///< Set if the loser forfeited.
};

MatchGame play_out(AnnotatedGame opening, Player& a, Player& b) {
    Game& game = opening.game;
    const Side first = opener_of(opening);
    const int opening_discs = game.size();
    const auto mover = [&]() -> Player& { return side_to_move(game, first) == Side::Gold ? a : b; };
    try {
        while (!game.is_over()) {
            throw_if_interrupted();
            game.play(mover().ask(game));
        }
    } catch (const Forfeit& forfeit) {
        mover().stop();
        return {opening, opening_discs, other(side_to_move(game, first)), forfeit};
    }
    return {opening, opening_discs, winner(game, first)};
}

std::string_view of_side(Side side, const std::array<std::string, 2>& names) {
    return names.at(side == Side::Gold ? 0 : 1);
}

/// The file that `--record` names, with a row for each game. An older file of that name is left
/// alone until the first game has ended.
class MatchGamesFile {
public:
    MatchGamesFile(const MatchOptions& options, const MatchResult& result)
        : options_(options),
          name_cells_{csv_cell(printable(result.names[0])), csv_cell(printable(result.names[1]))} {
        if (options.record_path) {
            require_replaceable(*options.record_path);
        }
    }

    void add(const MatchGame& played) {
        if (file_) {
            file_->write(row_for(played));
        } else if (options_.record_path) {
            file_.emplace(*options_.record_path);
            file_->write(fmt::format("moves,opener,winner,reason,opening,second{}{}",
                                     end_of_header(options_.numbering), row_for(played)));
            file_->commit();
        }
    }

private:
    [[nodiscard]] std::string row_for(const MatchGame& played) const {
        const std::string_view by_the_rules = played.winner ? "four" : "full";
        const Side first = opener_of(played.annotated);
        return fmt::format(
            "{},{},{},{},{},{}{}", moves_cell(played.annotated.game, options_.numbering),
            of_side(first, name_cells_),
            played.winner ? of_side(*played.winner, name_cells_) : "draw",
            played.forfeit ? played.forfeit->reason() : by_the_rules, played.opening_discs,
            of_side(other(first), name_cells_), end_of_row(options_.numbering));
    }

    const MatchOptions& options_;
    std::array<std::string, 2> name_cells_;
    std::optional<Draft> file_;
};

Openings openings_for(const MatchOptions& options) {
    const std::size_t wanted = (options.games + 1) / 2;
    Openings openings(wanted, options.opening_discs, options.seed);
    if (openings.size() < wanted) {
        write_error_stream(fmt::format(
            "Too few openings: {} for {}. Some are played again, so the intervals may be "
            "too narrow. Raise --opening to get more.\n",
            openings.size(), counted(options.games, "game")));
    }
    return openings;
}

std::size_t half_points_for(std::optional<Side> winner) {
    if (!winner) {
        return 1;
    }
    return winner == Side::Gold ? 2 : 0;
}

void play_games(Player& a, Player& b, const MatchOptions& options, MatchResult& result) {
    MatchGamesFile games_file(options, result);
    const Openings openings = openings_for(options);
    result.opening_discs = openings.discs();
    ProgressLine progress(options.shows_progress);
    const DeferredInterruption deferred;
    Game opening;
    std::size_t half_points = 0;
    for (std::uint64_t index = 0; index < options.games; ++index) {
        const std::uint64_t seed = derive(scramble(options.seed), index);
        a.reseed(seed);
        b.reseed(seed);
        const bool starts_pair = index % 2 == 0;
        if (starts_pair) {
            opening = openings.at(index / 2 % openings.size());
        }
        const MatchGame played = play_out({opening, starts_pair ? Side::Gold : Side::Red}, a, b);
        games_file.add(played);
        ++result.games;
        add_game(result.count, played.winner);
        half_points += half_points_for(played.winner);
        if (!starts_pair) {
            ++result.pairs.at(half_points);
            half_points = 0;
        }
        if (played.forfeit) {
            ++result.forfeits;
            progress.clear();
            write_error_stream(forfeit_notice(fmt::format("game {}", index + 1),
                                              move_string(played.annotated.game, options.numbering),
                                              of_side(other(*played.winner), result.names),
                                              *played.forfeit) +
                               '\n');
        }
        if (progress.is_due()) {
            constexpr std::uint64_t width = 30;
            progress.show(fmt::format("[{:<{}}] {}/{}",
                                      std::string(index * width / options.games, '#'), width,
                                      index + 1, options.games));
        }
    }
    a.require_in_step();
    b.require_in_step();
    throw_if_interrupted();
}

}  // namespace

MatchResult play_match(Player& a, Player& b, const MatchOptions& options) {
    const bool are_alike = a.name() == b.name();
    MatchResult result{
        {a.name() + (are_alike ? " (A)" : ""), b.name() + (are_alike ? " (B)" : "")}};
    try {
        play_games(a, b, options, result);
    } catch (const Interrupted& interrupted) {
        result.interruption = interrupted.signal();
    }
    return result;
}

}  // namespace fourinarow
