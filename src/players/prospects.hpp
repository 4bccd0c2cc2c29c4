// One move of look-ahead, for all seven columns at once.
#pragma once

#include "fourinarow/position.hpp"
#include "util/cpu.hpp"

namespace fourinarow {

/// A side's possible drops, sorted by the winning columns that it has afterwards.
struct Prospects {
    Bitboard threats = 0;  ///< Drops that give it one or more.
    Bitboard forks = 0;    ///< Drops that give it two or more.

    friend bool operator==(const Prospects&, const Prospects&) = default;
};

/// The prospects of the side that owns `discs`, were it to drop on each `playable` square.
Prospects prospects_of(Bitboard discs, Bitboard playable,
                       InstructionSet instructions = best_instruction_set());

}  // namespace fourinarow
