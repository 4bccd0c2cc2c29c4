#include "analysis/positions.hpp"

#include "game/bitboard.hpp"
#include "game/reach.hpp"

namespace fourinarow {
namespace {

/// A grid is visited only by way of the rightmost disc that can have been its last, which gives
/// it exactly one path from the empty grid.
bool is_chosen_path(const Position& position, Bitboard last_disc) {
    const Bitboard further_right = last_disc_candidates(position) & ~(2 * last_disc - 1);
    for (Bitboard tops = further_right; tops != 0; tops &= tops - 1) {
        const Position before = without(position, bit_of(first_square(tops)));
        if (!has_four(before.mover()) && has_order(before)) {
            return false;
        }
    }
    return true;
}

void visit_grids_from(const Game& game, int discs, const std::function<void(const Game&)>& visit) {
    if (game.size() == discs) {
        visit(game);
        return;
    }
    const Position& position = game.position();
    for (const Column column : all_columns) {
        if (game.can_drop(column) &&
            is_chosen_path(position.after(column), position.landing(column))) {
            Game next = game;
            next.play(column);
            visit_grids_from(next, discs, visit);
        }
    }
}

}  // namespace

void for_each_grid(int discs, const std::function<void(const Game&)>& visit) {
    visit_grids_from(Game(), discs, visit);
}

bool is_first_of_mirror_pair(const Position& position) {
    return position.key() <= mirrored(position).key();
}

GridCount count_grids(int discs, GridKind kind) {
    // A row has the counts for any grid, for undecided ones, and for those two with mirror images
    // joined. The tests count them again.
    using Row = std::array<GridCount, 4>;
    static constexpr std::array<Row, most_counted_discs + 1> rows = {{
        {{{1, 0}, {1, 0}, {1, 0}, {1, 0}}},
        {{{7, 1}, {7, 1}, {4, 1}, {4, 1}}},
        {{{49, 10}, {49, 10}, {25, 5}, {25, 5}}},
        {{{238, 35}, {238, 35}, {121, 18}, {121, 18}}},
        {{{1120, 200}, {1120, 200}, {568, 101}, {568, 101}}},
        {{{4263, 697}, {3825, 639}, {2144, 349}, {1922, 320}}},
        {{{16422, 1943}, {14206, 1841}, {8231, 972}, {7120, 921}}},
        {{{54131, 5944}, {41571, 5024}, {27109, 2973}, {20820, 2513}}},
        {{{182383, 14676}, {134934, 12887}, {91295, 7344}, {67557, 6449}}},
        {{{538774, 42896}, {357381, 34037}, {269531, 21452}, {178792, 17022}}},
        {{{1618398, 97532}, {1029905, 80026}, {809464, 48776}, {515159, 40023}}},
        {{{4295422, 255780}, {2449282, 190176}, {2148087, 127900}, {1224905, 95098}}},
        {{{11662778, 541825}, {6335021, 411456}, {5832236, 270947}, {3168180, 205761}}},
    }};
    const std::size_t column = (kind.is_undecided ? 1U : 0U) + (kind.joins_mirrors ? 2U : 0U);
    return rows.at(static_cast<std::size_t>(discs)).at(column);
}

}  // namespace fourinarow
