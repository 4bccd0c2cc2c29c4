// Which mistake loses you most games, and which lesson and puzzles deal with it.
#pragma once

#include <span>

#include "analysis/form.hpp"
#include "store/history.hpp"

namespace fourinarow {

/// What to do about a weakness.
struct Remedy {
    std::string_view mistake;
    std::string_view lesson;   ///< Its name in lessons.txt.
    std::string_view puzzles;  ///< What follows the word `puzzle`: a length or a kind.
};

const Remedy& remedy_for(Weakness weakness);

/// The last of the `kept` games, which are those that show how you play now.
std::span<const KeptGame> latest_games(const std::vector<KeptGame>& kept);

Losses losses_in(std::span<const KeptGame> games, Solver& solver);

}  // namespace fourinarow
