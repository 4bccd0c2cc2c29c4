// What one drop builds or takes away, as far as the board shows it.
#pragma once

#include <variant>

#include "analysis/facts/lines.hpp"

namespace fourinarow {

namespace purpose {

struct MakesFour {
    Four four;
};

/// It takes the square of the other side's `four`.
struct Blocks {
    Four four;
};

/// It takes a square of a `line` that the other side has begun and could still have made.
struct Spoils {
    Bitboard line;
};

/// It makes a winning square that cannot be played yet.
struct MakesWinningSquare {
    Four four;
};

/// It makes a winning square that must be blocked at once.
struct Threatens {
    Four four;
};

/// It adds a disc to a `line` that is being spoken of.
struct Builds {
    Bitboard line;
};

/// It does both of those, with different lines, so the other side has no time to stop the building.
struct BuildsWithThreat {
    Builds builds;
    Threatens threatens;
};

/// It adds a disc to this many `lines` that can still be made, none of which is being spoken of.
struct Spreads {
    int lines;
};

/// It builds and spoils no line that is worth naming, so its point is to make the other side move.
struct Waits {};

}  // namespace purpose

using Purpose = std::variant<purpose::MakesFour, purpose::Blocks, purpose::Spoils,
                             purpose::MakesWinningSquare, purpose::Threatens, purpose::Builds,
                             purpose::BuildsWithThreat, purpose::Spreads, purpose::Waits>;

/// The weightiest thing that a drop in `column` does. `focus` holds the lines of either side that
/// are being spoken of, and what the drop does to one of those comes first.
Purpose purpose_of(const Position& position, Column column, Bitboard focus = 0);

}  // namespace fourinarow
