// The manual page, from the command table.
#pragma once

#include <string>

namespace fourinarow {

/// In roff, for section 1.
std::string manual_page();

}  // namespace fourinarow
