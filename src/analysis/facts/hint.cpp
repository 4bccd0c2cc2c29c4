#include "analysis/facts/hint.hpp"

#include <algorithm>

#include "analysis/tactics.hpp"

namespace fourinarow {
namespace {

Danger danger_in(const Position& position, const ColumnScores& scores, int score) {
    if (const Bitboard blocks = threatened_drops(position); blocks != 0) {
        return has_several(blocks) ? Danger::Threats : Danger::Threat;
    }
    if (score > 0) {
        return Danger::None;
    }
    const auto allows_fork = [&](Square drop) {
        return scores[drop.column] != score && forking_drops(position.after(drop.column)) != 0;
    };
    if (std::ranges::any_of(list_squares(safe_drops(position)), allows_fork)) {
        return Danger::ForkNear;
    }
    return safe_drops(position) != position.playable() ? Danger::UnsafeDrop : Danger::None;
}

/// Where a win can be forced, a trap is worth a word only if it is quicker and starts as well.
bool is_quicker_trap(const Hint& hint) {
    const std::optional<Game>& won = hint.trap.value().game;
    const int discs = hint.game.size();
    return won && (won->size() - discs + 1) / 2 < moves_to_win(hint.score, hint.game.position()) &&
           hint.scores[won->move(discs)] == hint.score;
}

}  // namespace

Hint find_hint(const Game& game, Solver& solver, Haste haste,
               const std::optional<Pairing>& opponent, std::uint32_t trap_limit) {
    const Position& position = game.position();
    const ColumnScores scores = solver.scores(position);
    const int score = std::max_element(scores.begin(), scores.end())->value();
    Hint hint{.game = game,
              .scores = scores,
              .score = score,
              .danger = danger_in(position, scores, score),
              .prospect = std::nullopt,
              .column = best_defence(position, solver)};
    if (score >= 0) {
        hint.prospect = find_prospect(position, solver, haste);
    }
    if (score > 0) {
        const Column quickest = hint.column;
        hint.column = std::get<Plan>(*hint.prospect).line.drops.front();
        hint.quicker = scores[hint.column] != score ? std::optional(quickest) : std::nullopt;
    }
    if (opponent) {
        hint.trap = find_trap(game, *opponent, trap_limit);
        if (score > 0 && !is_quicker_trap(hint)) {
            hint.trap.reset();
        } else if (score < 0 && hint.trap->game) {
            hint.column = hint.trap->game->move(game.size());
        }
    }
    return hint;
}

}  // namespace fourinarow
