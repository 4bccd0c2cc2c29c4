#include "board/marking.hpp"

#include <algorithm>

#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"

namespace fourinarow {
namespace {

void mark_each(Marking& marking, Bitboard squares, Mark::Kind kind,
               std::optional<Side> side = std::nullopt) {
    for (const Square square : list_squares(squares)) {
        marking.marks.push_back({square, kind, side});
    }
}

Bitboard marked_squares(const Marking& marking) {
    Bitboard squares = 0;
    for (const Mark& mark : marking.marks) {
        squares |= bit_of(mark.square);
    }
    return squares;
}

}  // namespace

void Marking::add(const Marking& other) {
    line |= other.line;
    marks.insert(marks.end(), other.marks.begin(), other.marks.end());
}

void Marking::draw_on(BoardView& board) const {
    board.winning |= line & (board.gold | board.red);
    board.marks.insert(board.marks.end(), marks.begin(), marks.end());
}

Marking threat_marking(const Position& position, Side first) {
    const Bitboard shared = winning_squares_of(Side::Gold, position, first) &
                            winning_squares_of(Side::Red, position, first);
    Marking marking;
    for (const Side side : {Side::Gold, Side::Red}) {
        mark_each(marking, winning_squares_of(side, position, first) & ~shared,
                  Mark::Kind::WinningSquare, side);
    }
    mark_each(marking, shared, Mark::Kind::SharedSquare);
    return marking;
}

Marking line_marking(const WinningLine& line, int numbered, Side first) {
    const std::size_t last = line.drops.size() - 1;
    const Position end = line.after(last);
    const Side winner = side_of_move(end.discs(), first);
    const bool has_two_threats = line.ending() == Ending::Fork || line.ending() == Ending::Stack;
    const Bitboard fours =
        has_two_threats ? threats_against(line.after(last - 1)) : bit_of(line.last_square());
    Marking marking{.line = lines_completed(end.mover(), fours)};
    Bitboard gaps = marking.line & ~line.start.occupied() & ~fours;
    for (std::size_t index = line.starts_with_winner() ? 0 : 1;
         index < last && std::ssize(marking.marks) < std::min(numbered, most_numbered_drops);
         index += 2) {
        marking.marks.push_back(
            {line.square_of(index), Mark::Kind::Drop, winner, static_cast<int>(index / 2) + 1});
        gaps &= ~bit_of(line.square_of(index));
    }
    // A square that would give the loser four too must not look like the winner's alone.
    const Bitboard shared = fours & winning_squares_of(other(winner), line.start, first);
    mark_each(marking, gaps, Mark::Kind::LineGap, winner);
    mark_each(marking, fours & ~shared, Mark::Kind::WinningSquare, winner);
    mark_each(marking, shared, Mark::Kind::SharedSquare);
    return marking;
}

Marking plan_marking(const Plan& plan, Side first) {
    const WinningLine& line = plan.line;
    const bool names_every_drop = !plan.rule && !plan.is_far_from_proof();
    Marking marking =
        line_marking(line, names_every_drop ? line.winners_drops() : plan.leading_drops(), first);
    if (!line.starts_with_winner()) {
        mark_each(marking, bit_of(line.square_of(0)) & ~marked_squares(marking),
                  Mark::Kind::BestDefence);
    }
    // A rule says to keep from under the loser's winning squares, so they are shown as well.
    if (plan.rule) {
        const Side loser = side_of_move(line.after(line.drops.size()).discs(), first);
        const Bitboard squares = winning_squares_of(loser, line.start, first);
        mark_each(marking, squares & ~marked_squares(marking), Mark::Kind::WinningSquare, loser);
    }
    return marking;
}

Marking mistake_marking(const ReviewedMove& move, Side first) {
    const Position after = move.before.after(move.played);
    Marking marking = advice_marking(move.before.landing(move.best), Mark::Kind::Better);
    if (move.mistake && is_plain_mistake(move)) {
        const bool was_own_line =
            move.mistake == Mistake::MissedWin || move.mistake == Mistake::MissedFork;
        const Side side = side_of_move(move.index + (was_own_line ? 0 : 1), first);
        marking.line = move.lines;
        mark_each(marking, move.lines & ~after.occupied() & ~move.before.landing(move.best),
                  Mark::Kind::LineGap, side);
    } else if (move.allowed) {
        const int numbered = move.allowed->is_forcing() ? move.allowed->winners_drops() : 0;
        marking.add(line_marking(*move.allowed, numbered, first));
    } else if (move.missed) {
        marking.add(line_marking(*move.missed, 0, first));
    }
    return marking;
}

Marking advice_marking(Bitboard squares, Mark::Kind kind) {
    Marking marking;
    mark_each(marking, squares, kind);
    return marking;
}

}  // namespace fourinarow
