// What is drawn on the board to show a threat, a plan or a mistake. Each marking is made from the
// same fact as the words beside it, and marks only what those speak of.
#pragma once

#include <vector>

#include "analysis/facts/diagnosis.hpp"
#include "analysis/facts/plan_reason.hpp"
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

/// The lines and squares for which `plan` wins.
Marking reason_marking(const Plan& plan, Side first);

/// The same, with the drops that the plan shows and the squares that its rule gives the winner.
Marking plan_marking(const Plan& plan, Side first);

/// The lines that the loser faces in `stand`, on the board of that or an earlier `position`.
Marking last_stand_marking(const LastStand& stand, const Position& position, Side first);

/// What is wrong with a drop, on the board after it. It does not give the better drop away.
Marking cause_marking(const Diagnosis& diagnosis, Side first);

/// The same, with the better drop.
Marking mistake_marking(const Diagnosis& diagnosis, Side first);

/// A mark of one of the kinds that are advice, on each of `squares`.
Marking advice_marking(Bitboard squares, Mark::Kind kind);

}  // namespace fourinarow
