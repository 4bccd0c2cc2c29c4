// An error in the input, as a person reads it.
#pragma once

#include <string>
#include <string_view>

#include "fourinarow/error.hpp"

namespace fourinarow {

/// The place and the cause, safe to print: `line 12, move 7: column 4 is full`.
std::string describe(const Error& error);

/// Two more lines for a message: `input` with a mark under the move at fault, if that can be done.
std::string point_at_move(std::string_view input, const Error& error);

}  // namespace fourinarow
