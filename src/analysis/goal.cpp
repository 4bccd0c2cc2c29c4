#include "analysis/goal.hpp"

#include <algorithm>
#include <array>

#include "analysis/column_scores.hpp"
#include "analysis/review.hpp"
#include "analysis/tactics.hpp"
#include "solver/score.hpp"
#include "util/text.hpp"

namespace fourinarow {
namespace {

/// These are in the order of `Goal::Kind`.
constexpr std::array<std::string_view, 5> kind_names = {"win", "survive", "keep", "beat-alden",
                                                        "no-mistake"};

/// Whether the side that has just moved in `game` can beat Alden by the game's `last_disc`. If the
/// search cannot tell in good time, the player gets the benefit of the doubt.
bool can_beat_alden(const Game& game, int last_disc) {
    const TrapSearch trap = trap_for_alden(game, side_of_move(game.size() - 1, Side::Gold));
    return trap.game ? trap.game->size() <= last_disc : trap.reached_limit;
}

/// The defender may have given up and not blocked, so this goes by what he faced.
merit::Wins how_it_was_won(const Game& start, const Game& solved) {
    const int discs = solved.size();
    const WinningLine end{solved.prefix(discs - 2).position(),
                          {solved.move(discs - 2), solved.move(discs - 1)}};
    return {start.position(), finish_of(end)};
}

}  // namespace

TrapSearch trap_for_alden(const Game& game, Side first) {
    constexpr std::uint32_t most_positions = 200'000;
    return find_trap(game, {Opponent::Alden, first, {}}, most_positions);
}

std::string_view name_of(Goal::Kind kind) {
    return kind_names.at(static_cast<std::size_t>(kind));
}

std::optional<Goal> goal_named(std::string_view kind, std::string_view drops) {
    const auto* const name = std::ranges::find(kind_names, kind);
    const int count = parse_integer<int>(drops).value_or(0);
    if (name == kind_names.end() || count < 1 || count > longest_win) {
        return std::nullopt;
    }
    return Goal{static_cast<Goal::Kind>(name - kind_names.begin()), count};
}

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
        case Goal::Kind::NoMistake: return !review_move(game, column, solver).diagnosis;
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
    const Position after = game.position().after(column);
    const bool is_plain = winning_drops(game.position()) != 0 || winning_drops(after) != 0;
    if (goal.kind == Goal::Kind::BeatAlden && !is_plain) {
        return fault::LetsAldenOff{};
    }
    Diagnosis diagnosis = diagnose(game.position(), column, solver);
    const bool is_punished = std::holds_alternative<cause::AllowsTactic>(diagnosis.cause) ||
                             std::holds_alternative<cause::OpensSquare>(diagnosis.cause);
    if (!goal.has_deadline() || is_plain || is_punished) {
        return diagnosis;
    }
    if (diagnosis.gain == Gain::WinsSooner) {
        return fault::TooSlow{goal.drops};
    }
    return fault::IsAnswered{best_defence(after, solver)};
}

Merit explain_solution(const Game& start, const Game& solved, Solver& solver) {
    const Position& position = start.position();
    if (solved.is_won() && solved.size() > start.size() + 1) {
        return how_it_was_won(start, solved);
    }
    const Column column = solved.move(start.size());
    const int score = column_score(start, column, false, solver).value();
    merit::OneDrop merit{position, column, purpose_of(position, column)};
    if (!is_undecided(position)) {
        return merit;
    }
    for (const Column other : centre_order) {
        if (column_score(start, other, false, solver).value_or(score) < score) {
            const Diagnosis diagnosis = diagnose(position, other, solver);
            merit.purpose = purpose_of(position, column, lines_in(diagnosis.cause));
            if (const auto* allows = std::get_if<cause::AllowsTactic>(&diagnosis.cause)) {
                return merit::Averts{merit, other, allows->tactic.finish};
            }
        }
    }
    return merit;
}

}  // namespace fourinarow
