#include "analysis/goal.hpp"

#include <algorithm>

#include "analysis/column_scores.hpp"
#include "analysis/review.hpp"
#include "analysis/tactics.hpp"
#include "analysis/trap.hpp"
#include "solver/score.hpp"

namespace fourinarow {
namespace {

TrapSearch trap_for_alden(const Game& game, Side first) {
    constexpr std::uint32_t most_positions = 200'000;
    return find_trap(game, {Opponent::Alden, first, {}}, most_positions);
}

/// Whether the side that has just moved in `game` can beat Alden by the game's `last_disc`. If the
/// search cannot tell in good time, the player gets the benefit of the doubt.
bool can_beat_alden(const Game& game, int last_disc) {
    const TrapSearch trap = trap_for_alden(game, side_of_move(game.size() - 1, Side::Gold));
    return trap.game ? trap.game->size() <= last_disc : trap.reached_limit;
}

}  // namespace

bool keeps_goal(const Goal& goal, const Game& game, Column column, Solver& solver) {
    Game after = game;
    after.play(column);
    const int last_disc = std::min(game.size() + 2 * goal.drops - 1, square_count);
    if (after.is_won()) {
        return true;
    }
    if (after.is_over()) {
        return !goal.is_played_out();
    }
    switch (goal.kind) {
        case Goal::Kind::Win:
            return !solver.reaches(after.position(), 1 - solver::win_with_disc(last_disc));
        case Goal::Kind::Survive:
            return !solver.reaches(after.position(),
                                   std::max(1, score_of_win_in(goal.drops, after.position())));
        case Goal::Kind::Keep:
            return column_score(game, column, true, solver) ==
                   sign_of(solver.verdict(game.position()));
        case Goal::Kind::NoMistake: return !review_move(game, column, solver).mistake;
        case Goal::Kind::BeatAlden: break;
    }
    return can_beat_alden(after, last_disc);
}

Bitboard drops_for_goal(const Goal& goal, const Game& game, Solver& solver) {
    if (goal.kind == Goal::Kind::BeatAlden) {
        if (const auto win = trap_for_alden(game, side_of_move(game.size(), Side::Gold)).game) {
            return game.position().landing(win->move(game.size()));
        }
    }
    Bitboard drops = 0;
    for (const Square square : list_squares(game.position().playable())) {
        if (keeps_goal(goal, game, square.column, solver)) {
            drops |= bit_of(square);
        }
    }
    return drops;
}

Fault fault_in(const Goal& goal, const Game& game, Column column, Solver& solver) {
    constexpr int longest_plain_zugzwang = 7;
    const Position after = game.position().after(column);
    if (winning_drops(game.position()) != 0) {
        return fault::MissesFour{};
    }
    if (goal.kind == Goal::Kind::BeatAlden && winning_drops(after) == 0) {
        return fault::LetsAldenOff{};
    }
    const int score = column_score(game, column, false, solver).value();
    if (score > 0) {
        return fault::TooSlow{goal.drops};
    }
    if (score < 0) {
        const WinningLine win = quickest_win(after, solver);
        if (win.is_forcing() ||
            (win.ending() == Ending::Zugzwang && win.winners_drops() <= longest_plain_zugzwang)) {
            return fault::AllowsWin{win};
        }
    }
    if (goal.has_deadline() && after.playable() != 0) {
        return fault::IsAnswered{best_defence(after, solver)};
    }
    if (score < 0) {
        return fault::LosesSlowly{};
    }
    return fault::OnlyDraws{};
}

Merit explain_solution(const Game& start, const Game& solved, Solver& solver) {
    const Position& position = start.position();
    if (solved.is_won()) {
        WinningLine line{position, {}};
        for (int index = start.size(); index < solved.size(); ++index) {
            line.drops.push_back(solved.move(index));
        }
        return merit::Wins{line};
    }
    const Column column = solved.move(start.size());
    if (const Bitboard others = position.playable() & ~column.squares(); others != 0) {
        const Column other = most_central(others);
        const std::optional<WinningLine> win = review_move(start, other, solver).allowed;
        if (win && win->is_forcing()) {
            return merit::Averts{column, other, *win};
        }
    }
    return merit::Holds{position, column, column_score(start, column, false, solver).value()};
}

}  // namespace fourinarow
