// Why an opponent chose his column.
#pragma once

#include <string>

#include "game/numbering.hpp"
#include "players/evidence.hpp"

namespace fourinarow {

/// One sentence with the column, and why he takes it.
std::string choice_in_words(const Reasoning& reasoning, Numbering numbering);

/// What the opponent made of one column.
std::string words_on_column(const Reasoning& reasoning, Column column, Numbering numbering);

/// What he saw or overlooked beyond the columns, with each line ended. It may be empty.
std::string further_evidence_in_words(const Reasoning& reasoning);

}  // namespace fourinarow
