// The grid, for someone who listens.
#pragma once

#include <string>

#include "game/numbering.hpp"
#include "words/names.hpp"

namespace fourinarow {

/// A sentence for each column, on a line of its own.
std::string grid_in_words(Bitboard gold, Bitboard red, const Names& names, Numbering numbering);

}  // namespace fourinarow
