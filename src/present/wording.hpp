// Phrases that several commands share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fourinarow/players.hpp"
#include "game/numbering.hpp"
#include "game/side.hpp"

namespace fourinarow {

/// The place and the cause, safe to print: `line 12, move 7: column 4 is full`.
std::string describe(const Error& error);

/// Two more lines for a message: `input` with a mark under the move at fault, if that can be done.
std::string point_at_move(std::string_view input, const Error& error);

/// `a`, `a and b`, `a, b and c`.
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// The numbers of the columns that hold `squares`, listed.
std::string listed_columns(Bitboard squares, Numbering numbering,
                           std::string_view conjunction = "and");

/// `1 move`, `2 moves`.
std::string counted(std::uint64_t count, std::string_view noun);

/// ` Did you mean 'move'?` if `word` is close to one of `known`, or else nothing.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> known);

/// That `word` is no `kind` (such as "opponent"), with the nearest and the list.
std::string unknown_name(std::string_view kind, std::string_view word,
                         std::span<const std::string_view> known);

/// What to call `side`. With no opponent, two people play as Gold and Red.
std::string_view title_of(Side side, std::optional<Opponent> opponent);

/// Whose turn it is, or the result: `Your turn.`, `Alden wins.`
std::string state_of_play(const Game& game, Side first, std::optional<Opponent> opponent);

}  // namespace fourinarow
