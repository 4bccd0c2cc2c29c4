// The solver's view of your choices, and the way to a trap.
#pragma once

#include <optional>
#include <string>

#include "play/session.hpp"
#include "render/style.hpp"

namespace fourinarow {

struct Hint {
    PerColumn<std::optional<int>> scores;
    PerColumn<std::string> labels;  ///< To stand over the columns.
    std::string advice;
};

/// Requires an unfinished game with a person to move.
Hint make_hint(const Session& session, Solver& solver, const Style& style);

}  // namespace fourinarow
