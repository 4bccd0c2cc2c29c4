// What is wrong with a drop, what was better, and what to learn from it.
#pragma once

#include "analysis/facts/diagnosis.hpp"
#include "words/paragraph.hpp"

namespace fourinarow {

/// Says what is wrong with the drop, which must just have been named. It does not name the better
/// drop, so that a drill can still ask for that.
void say_cause(Paragraph& out, const Diagnosis& diagnosis);

/// Names the better drop, and says what it does.
void say_better_drop(Paragraph& out, const Diagnosis& diagnosis);

/// What to look for next time. It is empty for a deep mistake.
std::string_view advice_after(const Cause& cause);

}  // namespace fourinarow
