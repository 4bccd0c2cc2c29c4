// An opponent's reasoning in words, for `--explain`, `why` and failed checks.
#pragma once

#include <string>

#include "players/evidence.hpp"
#include "render/style.hpp"

namespace fourinarow {

/// What the opponent made of one column.
std::string words_on_column(const Reasoning& reasoning, Column column, Numbering numbering);

/// The grid before his drop, the headline and each column, in lines not yet wrapped.
std::string explain(const Reasoning& reasoning, Style style);

}  // namespace fourinarow
