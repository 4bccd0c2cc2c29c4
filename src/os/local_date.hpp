// The date on the user's calendar.
#pragma once

#include "util/calendar.hpp"

namespace fourinarow {

/// Today, in the user's own time zone.
Day local_date();

}  // namespace fourinarow
