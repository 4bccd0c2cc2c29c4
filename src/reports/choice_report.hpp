// An opponent's reasoning as a page, for `--explain`, `why` and failed checks.
#pragma once

#include <string>

#include "board/style.hpp"
#include "players/evidence.hpp"

namespace fourinarow {

/// The grid before his drop, his choice and each column, in lines not yet wrapped.
std::string choice_report(const Reasoning& reasoning, Style style);

}  // namespace fourinarow
