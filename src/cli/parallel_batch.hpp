// A batch spread over a solver's threads, with its order kept.
#pragma once

#include <functional>
#include <string>

#include "cli/batch.hpp"

namespace fourinarow {

/// The lines that answer for a position. It may be called on several threads at once.
using SolvedAnswer = std::function<Result<std::string>(const Entry&, Solver&)>;

/// Positions that are ready together get a thread each. A lone one gets them all.
ExitStatus answer_in_parallel(Batch& batch, Solver& solver, unsigned threads,
                              const SolvedAnswer& answer);

}  // namespace fourinarow
