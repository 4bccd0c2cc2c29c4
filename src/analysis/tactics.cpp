#include "analysis/tactics.hpp"

#include "game/bitboard.hpp"
#include "solver/score.hpp"

namespace fourinarow {

int score_of_win_in(int moves, const Position& position) {
    return solver::win_with_disc(position.discs() + 2 * moves - 1);
}

int moves_to_win(int score, const Position& position) {
    const int winners_discs = std::popcount(score > 0 ? position.mover() : position.waiter());
    return square_count / 2 + 1 - std::abs(score) - winners_discs;
}

Bitboard drops_reaching(int target, const Position& position, Solver& solver) {
    const auto reaches = [&](const Position& after) {
        if (has_four(after.waiter())) {
            return score_of_win_in(1, position) >= target;
        }
        return after.playable() == 0 ? target <= 0 : !solver.reaches(after, 1 - target);
    };
    Bitboard drops = 0;
    for (const Column column : centre_order) {
        if (!has_several(drops) && position.is_open(column) && reaches(position.after(column))) {
            drops |= position.landing(column);
        }
    }
    return drops;
}

Bitboard threats_against(const Position& position) {
    const Bitboard ready = threatened_drops(position);
    return ready | ((ready << step::upright) & completions(position.waiter()) & all_squares);
}

Bitboard forking_drops(const Position& position) {
    Bitboard drops = 0;
    for (const Square square : list_squares(position.playable())) {
        const Position after = position.after(square.column);
        drops |=
            winning_drops(after) == 0 && has_several(threats_against(after)) ? bit_of(square) : 0;
    }
    return drops;
}

Bitboard lines_completed(Bitboard discs, Bitboard gaps) {
    Bitboard lines = 0;
    for (const Square gap : list_squares(gaps)) {
        lines |= discs_in_fours(discs | bit_of(gap));
    }
    return lines;
}

}  // namespace fourinarow
