// Whether a legal position is one that a command can answer for.
#pragma once

#include <optional>

#include "notation/entry.hpp"

namespace fourinarow {

/// Why a question that depends on whose turn it is cannot be answered for `entry`, if it cannot.
std::optional<Error> turn_unknown(const Entry& entry);

/// Why the side to move in `entry` has no move to make, if it has none.
std::optional<Error> no_move_to_make(const Entry& entry);

/// `no_move_to_make`, or that `entry` is known to have the other side to move.
std::optional<Error> not_to_move(Side side, const Entry& entry);

}  // namespace fourinarow
