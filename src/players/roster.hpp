// The one table that names the opponents. A new one is a file and a row.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "players/evidence.hpp"

namespace fourinarow {

/// An opponent's rule. It fills in `evidence` unless that is null.
using Strategy = Choice(const Position& position, const Context& context, Evidence* evidence);

struct Profile {
    Opponent opponent;
    std::string_view name;
    std::string_view title;  ///< The name in a sentence.
    std::string_view summary;
    Strategy* strategy;
    bool uses_chance = false;
    bool faces_blue = false;  ///< Your discs are drawn blue, as in his spreadsheet.
};

std::span<const Profile> roster();
const Profile& profile_of(Opponent opponent);
std::vector<std::string_view> opponent_names();
std::vector<std::string_view> rule_names();

}  // namespace fourinarow
