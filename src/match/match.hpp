// Games between two players, and how they came out.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "fourinarow/players.hpp"
#include "match/outside_player.hpp"
#include "store/game_count.hpp"

namespace fourinarow {

/// One of our opponents, or an outside program.
struct Contestant {
    std::string name;
    Opponent opponent = Opponent::Alden;
    std::unique_ptr<OutsidePlayer> outside;
};

struct MatchGame {
    Game game;
    const Contestant* opener = nullptr;
    const Contestant* winner = nullptr;  ///< Null for a draw.
    std::optional<Forfeit> forfeit;      ///< By the loser.
};

MatchGame play_match_game(const Game& opening, const Contestant& opener, const Contestant& second,
                          const Context& context);

/// A share of the points, a draw being half a win.
struct MatchScore {
    double share;
    double low;
    double high;
};

/// With Wilson's 95% interval, which stays sound at 0 and 1. Draws vary less than it assumes, so
/// it errs on the wide side. Requires at least one game.
MatchScore score_of(const GameCount& count);

inline constexpr std::string_view match_record_header = "moves,opener,winner,reason\n";

void append_record_row(std::string& table, const MatchGame& played, Numbering numbering);

}  // namespace fourinarow
