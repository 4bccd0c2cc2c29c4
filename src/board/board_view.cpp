#include "board/board_view.hpp"

#include <algorithm>

#include "game/bitboard.hpp"

namespace fourinarow {
namespace {

/// Whether `mark` is on a square that would not give four yet to a side that it says wins there.
bool is_still_to_come(const Mark& mark, const BoardView& view) {
    const auto lacks_four = [&](Side side, Bitboard discs) {
        return mark.side.value_or(side) == side && !has_four(discs | bit_of(mark.square));
    };
    return lacks_four(Side::Gold, view.gold) || lacks_four(Side::Red, view.red);
}

std::string meaning_of(const Mark& mark, const BoardView& view, const Names& names) {
    const Side side = mark.side.value_or(Side::Gold);
    const bool is_yours = names.is_you(side);
    const std::string whose = is_yours ? "your" : names.owner(side);
    const bool is_only = std::ranges::count(view.marks, mark.kind, &Mark::kind) == 1;
    const bool is_later = std::ranges::any_of(view.marks, [&](const Mark& other) {
        return other.is_like(mark) && is_still_to_come(other, view);
    });
    switch (mark.kind) {
        case Mark::Kind::WinningSquare:
            return (is_yours ? "you win here" : names.title(side) + " wins here") +
                   (is_later ? " later" : "");
        case Mark::Kind::SharedSquare: return is_later ? "either wins later" : "either wins";
        case Mark::Kind::Drop: return whose + (is_only ? " drop" : " drops, in order");
        case Mark::Kind::Reply: return whose + (is_only ? " best reply" : " best replies");
        case Mark::Kind::LineGap: return whose + " line needs this";
        case Mark::Kind::Claimed:
            return (names.is_you(other(side)) ? "you" : names.title(other(side))) +
                   " cannot get these";
        case Mark::Kind::ToTake:
            return is_yours ? "take these if you can" : names.title(side) + " wants these";
        case Mark::Kind::Advised: break;
        case Mark::Kind::Better: return "better drop";
        case Mark::Kind::HoldsDraw: return "holds the draw";
    }
    return "drop here";
}

}  // namespace

const Mark* mark_on(const BoardView& view, Square square) {
    const auto found = std::ranges::find(view.marks, square, &Mark::square);
    const bool is_empty = ((view.gold | view.red) & bit_of(square)) == 0;
    return is_empty && found != view.marks.end() ? &*found : nullptr;
}

const Mark* mark_under_better_drop(const BoardView& view) {
    const auto found = std::ranges::find_if(view.marks, [&](const Mark& mark) {
        const Mark* on_top = mark_on(view, mark.square);
        return (mark.kind == Mark::Kind::WinningSquare || mark.kind == Mark::Kind::Drop) &&
               on_top != nullptr && on_top->kind == Mark::Kind::Better;
    });
    return found != view.marks.end() ? &*found : nullptr;
}

BoardView view_of(const Position& position, Side first) {
    return {.gold = discs_of(Side::Gold, position, first),
            .red = discs_of(Side::Red, position, first),
            .winning = discs_in_fours(position.waiter())};
}

BoardView view_of(const Game& game, Side first, bool has_history) {
    BoardView view = view_of(game.position(), first);
    if (const std::optional<Square> last = game.last_square(); last && has_history) {
        view.last = bit_of(*last);
    }
    return view;
}

std::vector<std::string> rows_of(const BoardView& view) {
    std::vector<std::string> rows;
    for (int row = row_count - 1; row >= 0; --row) {
        std::string& squares = rows.emplace_back();
        for (const Column column : all_columns) {
            const Bitboard square = bit_of({column, row});
            const char disc = (view.gold & square) != 0 ? 'X' : 'O';
            squares += ((view.gold | view.red) & square) != 0 ? disc : '.';
        }
    }
    return rows;
}

std::vector<LegendEntry> legend_of(const BoardView& view, const Names& names) {
    const Mark* under_better_drop = mark_under_better_drop(view);
    std::vector<LegendEntry> legend;
    for (const Mark& mark : view.marks) {
        const auto is_alike = [&](const LegendEntry& entry) { return entry.mark.is_like(mark); };
        const bool is_seen = &mark == mark_on(view, mark.square) || &mark == under_better_drop;
        if (is_seen && std::ranges::none_of(legend, is_alike)) {
            legend.push_back({mark, meaning_of(mark, view, names)});
        }
    }
    return legend;
}

}  // namespace fourinarow
