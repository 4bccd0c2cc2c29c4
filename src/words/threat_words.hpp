// Each side's winning squares, and which of them matter.
#pragma once

#include <string>

#include "analysis/facts/threats.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// What holds for several squares is said once.
std::string threats_in_words(const Threats& threats, const Narrator& narrator);

}  // namespace fourinarow
