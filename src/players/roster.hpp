// The table of opponents. To add one, write its strategy in a new file and give it a row.
#pragma once

#include <string_view>
#include <vector>

#include "game/played_game.hpp"
#include "players/evidence.hpp"

namespace fourinarow {

/// An opponent's rule. It fills in `evidence` unless that is null.
using Strategy = Choice(const Position& position, const Context& context, Evidence* evidence);

struct Profile {
    std::string_view name;
    std::string_view title;  ///< His name as it is written in a sentence.
    std::string_view summary;
    Strategy* strategy;
    int strength;  ///< The per cent of the points that he takes from Alden, as measured.
    bool uses_chance = false;
    bool faces_blue = false;  ///< Your discs are drawn blue, as in his spreadsheet.
    std::string_view alias{};
    /// Roughly how many times as long it takes to find a trap for him as for Alden.
    std::uint32_t cost = 1;
};

std::vector<Opponent> all_opponents();
/// Every opponent, from the weakest to the strongest.
std::vector<Opponent> opponents_by_strength();
/// The weakest level that is stronger than `opponent`. `perfect` comes after the last level, and
/// nothing comes after `perfect`.
std::optional<Opponent> next_rung(Opponent opponent);
const Profile& profile_of(Opponent opponent);
/// The names of all the opponents, followed by their aliases.
std::vector<std::string_view> opponent_names();
std::vector<std::string_view> rule_names();

/// Picks one of the squares in `candidates`, each with the same chance, and returns its column. The
/// choice depends only on the seed and the grid, so a seeded game replays on any machine and a
/// batch can be split at any line.
Column pick_by_chance(Bitboard candidates, const Position& position, std::uint64_t seed);
/// `played` as an answer describes it. The seed is there only if the opponent has a use for it.
AnnotatedGame annotated(const PlayedGame& played);

}  // namespace fourinarow
