// What a teacher would say of the drop that is to be made. Each hint speaks to the side to move.
#pragma once

#include <string>

#include "analysis/facts/hint.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// What to look out for, and whether there is a win. It names no column.
std::string first_hint(const Hint& hint, const Narrator& narrator);

/// A column and the reason for it.
std::string second_hint(const Hint& hint, const Narrator& narrator);

/// The same, with all the drops that beat this opponent.
std::string third_hint(const Hint& hint, const Narrator& narrator);

}  // namespace fourinarow
