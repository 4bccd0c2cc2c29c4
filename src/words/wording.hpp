// Phrases that several commands share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fourinarow/players.hpp"
#include "fourinarow/position.hpp"
#include "game/game_count.hpp"
#include "game/numbering.hpp"
#include "game/side.hpp"
#include "util/phrases.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// The numbers of the columns that hold `squares`, listed.
std::string listed_columns(Bitboard squares, Numbering numbering,
                           std::string_view conjunction = "and");

/// Joins whole sentences with spaces, and leaves out those that are empty.
std::string sentences(const std::vector<std::string>& parts);

/// Ends each part with a new line, puts a blank line between them, and leaves out those that are
/// empty.
std::string paragraphs(const std::vector<std::string>& parts);

/// `text` with a capital at its start.
std::string capitalised(std::string text);

/// Whose turn it is, or the result: `Your turn.`, `Alden wins.`
std::string state_of_play(const Game& game, Side first, const Names& names);

/// `win`, `draw` or `loss`.
std::string_view verdict_word(int score);

/// `win in 3`, `draw` or `loss in 2`, counting the winner's moves.
std::string score_in_words(int score, const Position& position);

/// `W3`, `D` or `L2`.
std::string score_label(int score, const Position& position);

/// `You 3  Alden 5  Draws 1`.
std::string describe(const GameCount& count, const Names& names);

/// What `first` calls `side`: `you` or `alden`, and between two people `gold` or `red`.
std::string_view side_word(Side side, Partner partner);

}  // namespace fourinarow
