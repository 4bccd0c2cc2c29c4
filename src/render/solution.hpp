// What `solve` prints.
#pragma once

#include <string>

#include "fourinarow/solver.hpp"
#include "game/game_record.hpp"
#include "render/style.hpp"

namespace fourinarow {

struct SolutionRequest {
    bool each_column = false;
    bool weak = false;  ///< Only win, draw or loss.
    bool in_words = false;
    bool json = false;
};

/// Solves no more than `request` needs. Requires an unfinished game.
std::string solution_text(const GameRecord& given, const SolutionRequest& request,
                          const Style& style, Solver& solver);

}  // namespace fourinarow
