#include "analysis/form.hpp"

#include <algorithm>

#include "analysis/review.hpp"
#include "analysis/tactics.hpp"
#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

bool is_plainly_bad(const Position& position, Square drop) {
    return !has_four(position.after(drop.column).waiter()) &&
           plain_mistake(position, drop.column).has_value();
}

Weakness weakness_in(const Diagnosis& diagnosis) {
    const auto of_tactic = [](const Tactic& tactic) {
        if (std::holds_alternative<RunsOut>(tactic.finish)) {
            return Weakness::SlowGame;
        }
        return tactic.drops.size() == 1 ? Weakness::AllowedFork : Weakness::AllowedForcingLine;
    };
    const Weakness unclear =
        diagnosis.before.discs() < opening_discs ? Weakness::Opening : Weakness::SlowGame;
    return std::visit(
        Overloaded{[](const cause::MissesFour&) { return Weakness::MissedThree; },
                   [](const cause::LeavesThree&) { return Weakness::MissedThree; },
                   [](const cause::GoesUnder&) { return Weakness::UnderWinningSquare; },
                   [&](const cause::AllowsTactic& allows) { return of_tactic(allows.tactic); },
                   [&](const cause::OpensSquare& opens) { return of_tactic(opens.tactic); },
                   [](const cause::MissesTactic&) { return Weakness::MissedForcingLine; },
                   [&](const auto&) { return unclear; }},
        diagnosis.cause);
}

/// For the side to move. It needs only win, draw or loss, which the solver finds quickest.
Verdict verdict_in(const Game& game, Solver& solver) {
    if (game.is_over()) {
        return game.is_won() ? Verdict::Loss : Verdict::Draw;
    }
    return solver.verdict(game.position());
}

/// A move is not judged if no drop in its place could have been better or worse.
enum class Quality : std::uint8_t { NotJudged, Good, Mistake };

Quality quality_of_move(const Game& game, int index, Solver& solver) {
    const Position position = game.prefix(index).position();
    const std::vector<Square> drops = list_squares(position.playable());
    const auto is_bad = [&](Square drop) { return is_plainly_bad(position, drop); };
    if (drops.size() == 1 || std::ranges::all_of(drops, is_bad)) {
        return Quality::NotJudged;
    }
    if (is_bad({game.move(index)})) {
        return Quality::Mistake;
    }
    const Verdict theirs = verdict_in(game.prefix(index + 1), solver);
    if (theirs == Verdict::Loss) {
        return Quality::Good;
    }
    // One test shows whether a better result was to be had: a win, or after a loss a draw.
    if (solver.reaches(position, theirs == Verdict::Draw ? 1 : 0)) {
        return Quality::Mistake;
    }
    const bool was_lost = theirs == Verdict::Win;
    return was_lost && std::ranges::none_of(drops, is_bad) ? Quality::NotJudged : Quality::Good;
}

}  // namespace

void Form::add(const PlayedGame& played, Solver& solver) {
    const Game& game = played.game;
    // From the end back, so that each search finds the later, easier ones in the table.
    for (int index = game.size() - 1; index >= played.unordered_discs; --index) {
        const bool is_yours = side_of_move(index, played.setup.first) == Side::Gold;
        const Quality quality =
            is_yours ? quality_of_move(game, index, solver) : Quality::NotJudged;
        if (quality == Quality::NotJudged) {
            continue;
        }
        ++moves;
        good_moves += quality == Quality::Good ? 1 : 0;
    }
}

void Losses::add(const PlayedGame& played, Solver& solver) {
    const Game& game = played.game;
    if (winner(played) != Side::Red) {
        return;
    }
    if (const std::optional<int> key = find_key_move(game, solver, played.unordered_discs)) {
        const Diagnosis diagnosis = diagnose(game.prefix(*key).position(), game.move(*key), solver);
        ++counts.at(static_cast<std::size_t>(weakness_in(diagnosis)));
    }
}

std::optional<Weakness> Losses::commonest() const {
    const auto* const most = std::max_element(counts.begin(), counts.end());
    if (*most == 0) {
        return std::nullopt;
    }
    return static_cast<Weakness>(most - counts.begin());
}

}  // namespace fourinarow
