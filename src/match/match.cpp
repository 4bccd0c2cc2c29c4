#include "match/match.hpp"

#include <cmath>

#include "notation/move_string.hpp"
#include "util/escape.hpp"

namespace fourinarow {

MatchGame play_match_game(const Game& opening, const Contestant& opener, const Contestant& second,
                          const Context& context) {
    MatchGame played{opening, &opener, nullptr, std::nullopt};
    Game& game = played.game;
    while (!game.is_over()) {
        const Contestant& mover = game.size() % 2 == 0 ? opener : second;
        if (!mover.outside) {
            game.play(choose(mover.opponent, game.position(), context).column);
            continue;
        }
        PlayerAnswer answer = mover.outside->ask(game);
        if (auto* forfeit = std::get_if<Forfeit>(&answer)) {
            played.forfeit = std::move(*forfeit);
            break;
        }
        game.play(std::get<Column>(answer));
    }
    if (game.outcome() != Outcome::Draw) {
        // By a line or by forfeit, the winner is the side that moved last.
        played.winner = game.size() % 2 == 1 ? &opener : &second;
    }
    return played;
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

void append_record_row(std::string& table, const MatchGame& played, Numbering numbering) {
    const std::string moves = move_string(played.game, numbering);
    // Unquoted, a long run that ends in column 0 would look like a rounded number.
    table += numbering == Numbering::FromZero ? '"' + moves + '"' : moves;
    table += ',' + csv_cell(played.opener->name) + ',';
    table += played.winner != nullptr ? csv_cell(played.winner->name) : "draw";
    table += ',';
    const std::string_view by_the_rules = played.game.is_won() ? "four" : "full";
    table += played.forfeit ? played.forfeit->reason : by_the_rules;
    table += '\n';
}

}  // namespace fourinarow
