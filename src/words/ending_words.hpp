// The words that go with the board on which a plan ends.
#pragma once

#include <string>

#include "analysis/facts/last_stand.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// Says why the loser has come to his last stand, and why he has no good drop there.
std::string ending_in_words(const LastStand& stand, const Narrator& narrator);

}  // namespace fourinarow
