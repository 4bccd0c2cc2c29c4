// Each side's winning squares, and which of them matter.
#pragma once

#include <string>

#include "words/narrator.hpp"

namespace fourinarow {

/// A sentence for each winning square, and one for a side that has none.
std::string threats_in_words(const Position& position, const Narrator& narrator);

}  // namespace fourinarow
