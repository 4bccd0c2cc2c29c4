#include "board/marking.hpp"

#include <algorithm>

#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"
#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

void mark_each(Marking& marking, Bitboard squares, Mark::Kind kind,
               std::optional<Side> side = std::nullopt) {
    for (const Square square : list_squares(squares)) {
        marking.marks.push_back({square, kind, side});
    }
}

Marking without(Marking marking, Mark::Kind kind) {
    std::erase_if(marking.marks, [&](const Mark& mark) { return mark.kind == kind; });
    return marking;
}

/// Picks out the discs of `side` in `line`, and marks the squares that it still needs.
Marking line_marking(Bitboard line, Side side, const Position& position) {
    Marking marking{.line = line};
    mark_each(marking, line & ~position.occupied(), Mark::Kind::LineGap, side);
    return marking;
}

/// The winning squares of `side` that are `fours`, with their lines.
Marking fours_marking(const std::vector<Four>& fours, Side side, const Position& position,
                      Side first) {
    // A square that would give the other side four too must not look like this side's alone.
    const Bitboard shared = squares_of(fours) & winning_squares_of(other(side), position, first);
    Marking marking;
    mark_each(marking, shared, Mark::Kind::SharedSquare);
    mark_each(marking, squares_of(fours), Mark::Kind::WinningSquare, side);
    marking.add(line_marking(lines_of(fours), side, position));
    return marking;
}

Marking drops_marking(const std::vector<Square>& drops, Side side) {
    Marking marking;
    for (int number = 1;
         number <= std::min<int>(static_cast<int>(drops.size()), most_numbered_drops); ++number) {
        marking.marks.push_back(
            {drops.at(static_cast<std::size_t>(number) - 1), Mark::Kind::Drop, side, number});
    }
    return marking;
}

Marking tactic_marking(const Tactic& tactic, Side first) {
    const Side winner = side_of_move(tactic.start.discs(), first);
    Marking marking = drops_marking(tactic.drops, winner);
    for (const Square reply : tactic.replies) {
        marking.marks.push_back({reply, Mark::Kind::Reply, other(winner)});
    }
    marking.add(fours_marking(fours_in(tactic.finish), winner, tactic.start, first));
    return marking;
}

/// The side to move in `position` makes the drop.
Marking purpose_marking(const Purpose& purpose, const Position& position, Side first) {
    const Side mover = side_of_move(position.discs(), first);
    const auto threat_of = [&](const purpose::Threatens& threatens) {
        return Marking{threatens.four.line,
                       {{threatens.four.square, Mark::Kind::Reply, other(mover)}}};
    };
    return std::visit(
        Overloaded{[](const purpose::Blocks& blocks) { return Marking{.line = blocks.four.line}; },
                   [](const purpose::Spoils& spoils) { return Marking{.line = spoils.line}; },
                   [&](const purpose::Builds& builds) {
                       return line_marking(builds.line, mover, position);
                   },
                   threat_of,
                   [&](const purpose::BuildsWithThreat& both) {
                       Marking marking = threat_of(both.threatens);
                       marking.add(line_marking(both.builds.line, mover, position));
                       return marking;
                   },
                   [&](const purpose::MakesFour& makes) {
                       return fours_marking({makes.four}, mover, position, first);
                   },
                   [&](const purpose::MakesWinningSquare& makes) {
                       return fours_marking({makes.four}, mover, position, first);
                   },
                   [](const auto& /*names_no_line*/) { return Marking(); }},
        purpose);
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

Marking reason_marking(const Plan& plan, Side first) {
    const PlanReason reason = reason_for(plan);
    const Side winner = side_of_move(plan.winners_line().start.discs(), first);
    Marking marking = fours_marking(fours_in(reason), winner, plan.line.start, first);
    if (const auto* zugzwang = std::get_if<plan_reason::Zugzwang>(&reason)) {
        mark_each(marking, zugzwang->overshadowed, Mark::Kind::WinningSquare, other(winner));
    }
    return marking;
}

Marking plan_marking(const Plan& plan, Side first) {
    if (plan.line.drops.size() == 2) {
        return reason_marking(plan, first);
    }
    const Position start = plan.winners_line().start;
    const Side winner = side_of_move(start.discs(), first);
    const std::vector<Square> drops = shown_drops(plan);
    Marking marking = drops_marking(drops, winner);
    for (std::size_t index = plan.line.starts_with_winner() ? 1 : 0; index + 1 < 2 * drops.size();
         index += 2) {
        marking.marks.push_back({plan.line.square_of(index), Mark::Kind::Reply, other(winner)});
    }
    const Marking reason = reason_marking(plan, first);
    marking.add(reason);
    const Purpose purpose = purpose_of(plan);
    if (plan.proved_after() > 0 || std::holds_alternative<purpose::Blocks>(purpose)) {
        // The gaps of a second line could not be told from those of the line that wins.
        const Marking of_drop = purpose_marking(purpose, start, first);
        marking.add(reason.line != 0 ? without(of_drop, Mark::Kind::LineGap) : of_drop);
    }
    if (plan.is_rule_now()) {
        // The three checks speak of the loser's winning squares.
        mark_each(marking, winning_squares(start.waiter(), start), Mark::Kind::WinningSquare,
                  other(winner));
        mark_each(marking, claimed_squares(plan), Mark::Kind::Claimed, winner);
        mark_each(marking, squares_to_take(plan), Mark::Kind::ToTake, winner);
    }
    return marking;
}

Marking last_stand_marking(const LastStand& stand, const Position& position, Side first) {
    const Side loser = side_of_move(stand.position.discs(), first);
    Marking marking;
    const auto* squeezed = std::get_if<Squeezed>(&stand.plight);
    if (squeezed != nullptr && position == stand.position) {
        marking.marks.push_back({squeezed->drop, Mark::Kind::Reply, loser});
        marking.add(tactic_marking(squeezed->tactic, first));
    }
    marking.add(fours_marking(stand.fours, other(loser), position, first));
    return marking;
}

Marking cause_marking(const Diagnosis& diagnosis, Side first) {
    const Side mover = side_of_move(diagnosis.before.discs(), first);
    const Position after = diagnosis.before.after(diagnosis.played);
    const auto of_four = [&](const Four& four, Side side) {
        return fours_marking({four}, side, after, first);
    };
    return std::visit(
        Overloaded{
            [&](const cause::LeavesThree& leaves) { return of_four(leaves.four, other(mover)); },
            [&](const cause::GoesUnder& under) { return of_four(under.four, other(mover)); },
            [&](const cause::AllowsTactic& allows) { return tactic_marking(allows.tactic, first); },
            [&](const cause::OpensSquare& opens) { return tactic_marking(opens.tactic, first); },
            [&](const cause::GivesUpSquare& gives_up) { return of_four(gives_up.four, mover); },
            [&](const cause::AllowsWinningSquare& allows) {
                Marking marking = drops_marking({allows.drop}, other(mover));
                marking.add(of_four(allows.four, other(mover)));
                return marking;
            },
            [&](const cause::LeavesLine& leaves) {
                return line_marking(leaves.line, other(mover), after);
            },
            [](const auto& /*what_was_missed*/) { return Marking(); }},
        diagnosis.cause);
}

Marking mistake_marking(const Diagnosis& diagnosis, Side first) {
    if (const auto* misses = std::get_if<cause::MissesTactic>(&diagnosis.cause)) {
        return tactic_marking(misses->tactic, first);
    }
    Marking marking =
        advice_marking(diagnosis.before.landing(diagnosis.better), Mark::Kind::Better);
    marking.add(cause_marking(diagnosis, first));
    if (diagnosis.remedy) {
        // A reply to the better drop could not be told from one to the drop that was played.
        marking.add(without(purpose_marking(*diagnosis.remedy, diagnosis.before, first),
                            Mark::Kind::Reply));
    }
    return marking;
}

Marking advice_marking(Bitboard squares, Mark::Kind kind) {
    Marking marking;
    mark_each(marking, squares, kind);
    return marking;
}

}  // namespace fourinarow
