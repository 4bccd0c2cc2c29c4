// Spreadsheets and JavaScript keep about 15 digits of a number, and a rounded move string is
// often another legal game. These catch the traces.
#pragma once

#include "notation/position.hpp"

namespace fourinarow {

bool may_be_rounded(std::string_view text, Spelling spelling);

/// Moves that were handled as a number: refused if digits may be lost, and read if it was only
/// dressed up, as `443.534.441` or `4453,00`.
Notation read_spoilt_number;

}  // namespace fourinarow
