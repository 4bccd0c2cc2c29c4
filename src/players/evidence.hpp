// What an opponent saw when it chose. The opponent fills this in as it decides, so explanations
// show its real reasons and no second piece of code has to guess them.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "fourinarow/players.hpp"

namespace fourinarow {

/// Why Alden dislikes a column, from least to most.
enum class Refusal : std::uint8_t { None, GivesFork, GivesWin };

/// How the grid looks to Alden after his drop in one column.
struct Standing {
    Refusal refusal = Refusal::None;
    bool threatens = false;  ///< He then has a winning column.
    bool exposes = false;    ///< `wary` only: unrefused, but an answer gets you a winning column.
    Bitboard answers = 0;    ///< Your answers that win, fork or expose him.
};

/// From `alden` and `wary`.
struct RankingEvidence {
    Bitboard wins = 0;
    Bitboard blocks = 0;
    PerColumn<std::optional<Standing>> standings;  ///< Nothing for a full column.
};

/// From `excel`, `excel-two` and `random`, who has no groups.
struct SheetEvidence {
    Bitboard deciding_group = 0;
    std::vector<Bitboard> waiting_groups;  ///< Those at +3 whose gap cannot be played yet.
    Bitboard forbidden = 0;
    Bitboard candidates = 0;  ///< The squares among which chance picked, if it did.
};

/// From `perfect`.
struct ScoreEvidence {
    PerColumn<std::optional<int>> scores;
};

/// What a level makes of one column.
struct Forecast {
    int moves = 0;   ///< To a win that he sees, or if negative to a loss. 0 if he sees neither.
    int liking = 0;  ///< Where he sees neither.
};

/// From the levels.
struct ForecastEvidence {
    int depth = 0;  ///< In discs.
    int lines_seen = 0;
    PerColumn<std::optional<Forecast>> forecasts;  ///< Nothing for one that he did not weigh.
    std::vector<Bitboard> overlooked;              ///< Lines with three discs and a gap.
};

/// An opponent that fills in none is explained by its rule alone.
using Evidence =
    std::variant<std::monostate, RankingEvidence, SheetEvidence, ScoreEvidence, ForecastEvidence>;

struct Reasoning {
    Opponent opponent = Opponent::Alden;
    Position position;
    Choice choice;
    Evidence evidence;
};

/// `choose`, with the evidence. Slower, as nothing is left unexamined.
Reasoning reason(Opponent opponent, const Position& position, const Context& context);

}  // namespace fourinarow
