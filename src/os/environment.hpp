// What the process can learn of its surroundings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace fourinarow {

/// Nothing if the variable is unset or empty.
std::optional<std::string> environment_variable(const char* name);

/// A terminal that can move the cursor and show colour.
bool is_capable_terminal(int descriptor);

/// An unpredictable seed that is short enough to type again.
std::uint64_t fresh_seed();

}  // namespace fourinarow
