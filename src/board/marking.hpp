// What is drawn on the board to show a threat, a plan or a mistake.
#pragma once

#include <vector>

#include "analysis/plan.hpp"
#include "analysis/review.hpp"
#include "board/board_view.hpp"

namespace fourinarow {

struct Marking {
    Bitboard line = 0;  ///< The discs to pick out.
    std::vector<Mark> marks{};

    /// Adds the marks of `other`. Where both mark a square, ours is the one that shows.
    void add(const Marking& other);
    void draw_on(BoardView& board) const;
};

/// Each side's winning squares.
Marking threat_marking(const Position& position, Side first);

/// The four that `line` makes, and the first `numbered` of the winner's drops.
Marking line_marking(const WinningLine& line, int numbered, Side first);

/// The winner's drops up to where the plan needs no more of them, and the four that it makes.
Marking plan_marking(const Plan& plan, Side first);

/// The better drop, and the line that the mistake is about.
Marking mistake_marking(const ReviewedMove& move, Side first);

/// A mark of one of the kinds that are advice, on each of `squares`.
Marking advice_marking(Bitboard squares, Mark::Kind kind);

}  // namespace fourinarow
