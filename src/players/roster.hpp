// The one table that names the opponents. A new one is a file and a row.
#pragma once

#include <string_view>
#include <vector>

#include "players/evidence.hpp"

namespace fourinarow {

/// An opponent's rule. It fills in `evidence` unless that is null.
using Strategy = Choice(const Position& position, const Context& context, Evidence* evidence);

struct Profile {
    std::string_view name;
    std::string_view title;  ///< The name in a sentence.
    std::string_view summary;
    Strategy* strategy;
    int strength;  ///< The per cent of the points that he takes from Alden, as measured.
    bool uses_chance = false;
    bool faces_blue = false;  ///< Your discs are drawn blue, as in his spreadsheet.
    std::string_view alias{};
    std::uint32_t cost = 1;  ///< About how much longer a trap takes to seek than against Alden.
};

std::vector<Opponent> all_opponents();
/// The weakest first.
std::vector<Opponent> opponents_by_strength();
/// The next level above `opponent`, or `perfect`, if he is not that himself.
std::optional<Opponent> next_rung(Opponent opponent);
const Profile& profile_of(Opponent opponent);
/// With the aliases.
std::vector<std::string_view> opponent_names();
std::vector<std::string_view> rule_names();

/// The column of one of `candidates`, all equally likely. It depends on the seed and the grid
/// alone, so a seeded game replays anywhere and a batch can be split anywhere.
Column pick_by_chance(Bitboard candidates, const Position& position, std::uint64_t seed);
}  // namespace fourinarow
