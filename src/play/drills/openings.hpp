// The opening as a drill.
#pragma once

#include "play/activities/drill.hpp"

namespace fourinarow {

/// You open, or answer a weak first drop, and must keep the win for a number of drops that grows
/// as you succeed. Its title starts with `name`. The caller says what comes next.
Exercise opening_exercise(PlayContext& context, std::string_view name);

}  // namespace fourinarow
