// What `solve` prints.
#pragma once

#include <string>

#include "fourinarow/solver.hpp"
#include "records/entry.hpp"
#include "render/style.hpp"

namespace fourinarow {

struct SolutionRequest {
    bool each_column = false;
    bool weak = false;  ///< Only win, draw or loss.
    bool in_words = false;
    bool json = false;
};

/// Solves no more than `request` needs. Requires an unfinished game.
std::string solution_text(const Entry& entry, const SolutionRequest& request, const Style& style,
                          Solver& solver);

}  // namespace fourinarow
