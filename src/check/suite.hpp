// The built-in positions that prove a port.
#pragma once

#include <optional>
#include <string_view>

#include "fourinarow/players.hpp"

namespace fourinarow {

/// Move strings, a line each, shortest first. Nothing for an opponent that has no suite.
/// tools/make_suite.cpp makes them.
std::optional<std::string_view> suite_for(Opponent opponent);

}  // namespace fourinarow
