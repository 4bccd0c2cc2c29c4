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

GridCount count_grids(int discs) {
    // The tests count them again.
    constexpr std::array<std::uint64_t, most_counted_discs + 1> unfinished = {
        1, 7, 49, 238, 1120, 4263, 16422, 54131, 182383, 538774, 1618398, 4295422, 11662778};
    constexpr std::array<std::uint64_t, most_counted_discs + 1> undecided = {
        1, 7, 49, 238, 1120, 3825, 14206, 41571, 134934, 357381, 1029905, 2449282, 6335021};
    const auto index = static_cast<std::size_t>(discs);
    return {unfinished.at(index), undecided.at(index)};
}

}  // namespace fourinarow
