#include "analysis/form.hpp"

#include <algorithm>

#include "analysis/forcing_line.hpp"
#include "analysis/review.hpp"
#include "analysis/tactics.hpp"

namespace fourinarow {
namespace {

/// Up to this many discs, a mistake that shows nothing on the board belongs to the opening.
constexpr int opening_discs = 8;

bool is_plainly_bad(const Position& position, Square drop) {
    return !has_four(position.after(drop.column).waiter()) &&
           plain_mistake(position, drop.column).has_value();
}

Weakness weakness_in(const Position& position, Column played) {
    const std::optional<Mistake> plain = plain_mistake(position, played);
    if (plain == Mistake::GaveWin) {
        return Weakness::UnderWinningSquare;
    }
    if (plain) {
        return plain == Mistake::AllowedFork ? Weakness::AllowedFork : Weakness::MissedThree;
    }
    if (has_forcing_line(position)) {
        return Weakness::MissedForcingLine;
    }
    if (has_forcing_line(position.after(played))) {
        return Weakness::AllowedForcingLine;
    }
    return position.discs() < opening_discs ? Weakness::Opening : Weakness::SlowGame;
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
        if (quality == Quality::Mistake) {
            const Weakness weakness = weakness_in(game.prefix(index).position(), game.move(index));
            ++mistakes.at(static_cast<std::size_t>(weakness));
        } else {
            ++good_moves;
        }
    }
}

std::optional<Weakness> Form::commonest() const {
    const auto* const most = std::max_element(mistakes.begin(), mistakes.end());
    if (*most == 0) {
        return std::nullopt;
    }
    return static_cast<Weakness>(most - mistakes.begin());
}

}  // namespace fourinarow
