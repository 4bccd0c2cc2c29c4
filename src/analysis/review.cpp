#include "analysis/review.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/column_scores.hpp"
#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

/// Requires that a better drop was there: where all lose alike, the mistake came earlier.
std::optional<std::pair<Mistake, Bitboard>> plain_mistake_in(const ReviewedMove& move) {
    const Position& before = move.before;
    const Position after = before.after(move.played);
    const auto fork_lines = [](const Position& forked) {
        return lines_completed(forked.waiter(), threats_against(forked));
    };
    if (const Bitboard wins = winning_drops(before); wins != 0) {
        return {{Mistake::MissedWin, lines_completed(before.mover(), wins)}};
    }
    if (const Bitboard losses = winning_drops(after); losses != 0) {
        return {{threatened_drops(before) != 0 ? Mistake::MissedBlock : Mistake::GaveWin,
                 lines_completed(after.mover(), losses)}};
    }
    if (const Bitboard forks = forking_drops(after); forks != 0) {
        return {{Mistake::AllowedFork, fork_lines(after.after(most_central(forks)))}};
    }
    if (given_away(move) && (forking_drops(before) & move.best.squares()) != 0) {
        return {{Mistake::MissedFork, fork_lines(before.after(move.best))}};
    }
    return std::nullopt;
}

ReviewedMove review_scored_move(const Position& before, Column played, int score, Solver& solver) {
    const int best_score = solver.score(before);
    const Column best = score == best_score ? played : solver.best_column(before);
    ReviewedMove move{before.discs(), before, played, best, score, best_score};
    const auto has_one_good_drop = [&] {
        return best_score >= 0 && has_several(before.playable()) &&
               !has_several(drops_reaching(std::min(best_score, 1), before, solver));
    };
    if (score == best_score) {
        move.is_only_good = winning_drops(before) == 0 && has_one_good_drop();
    } else if (const auto plain = plain_mistake_in(move)) {
        std::tie(move.mistake, move.lines) = *plain;
    } else if (given_away(move)) {
        move.mistake = has_one_good_drop() ? Mistake::MissedOnlyMove : Mistake::GaveAway;
    }
    return move;
}

}  // namespace

std::optional<Verdict> given_away(const ReviewedMove& move) {
    if (move.best_score > 0 && move.score <= 0) {
        return Verdict::Win;
    }
    if (move.best_score == 0 && move.score < 0) {
        return Verdict::Draw;
    }
    return std::nullopt;
}

Review review_game(const Game& game, Solver& solver, int from) {
    Review review;
    // From the end back: each search then finds the later, easier ones in the table.
    const int last = game.size() - 1;
    int score = last >= from ? *column_score(game.prefix(last), game.move(last), false, solver) : 0;
    for (int index = last; index >= from; --index) {
        review.moves.push_back(
            review_scored_move(game.prefix(index).position(), game.move(index), score, solver));
        if (!review.turning_point && given_away(review.moves.back())) {
            review.turning_point = review.moves.back();
        }
        score = -review.moves.back().best_score;
    }
    std::reverse(review.moves.begin(), review.moves.end());
    return review;
}

ReviewedMove review_move(const Game& game, Column played, Solver& solver) {
    return review_scored_move(game.position(), played,
                              column_score(game, played, false, solver).value(), solver);
}

const ReviewedMove* chief_mistake(const Review& review, Side first, std::optional<Side> side) {
    const ReviewedMove* chief = nullptr;
    for (const ReviewedMove& move : review.moves) {
        if (move.mistake && (!side || side_of_move(move.index, first) == side) &&
            (chief == nullptr || is_plain_mistake(move) || !is_plain_mistake(*chief))) {
            chief = &move;
        }
    }
    return chief;
}

const ReviewedMove* move_numbered(const Review& review, int discs) {
    const auto found = ranges::find(review.moves, discs - 1, &ReviewedMove::index);
    return found != review.moves.end() ? &*found : nullptr;
}

}  // namespace fourinarow
