#include "analysis/review.hpp"

#include <algorithm>

#include "analysis/column_scores.hpp"
#include "analysis/tactics.hpp"
#include "game/bitboard.hpp"
#include "util/overloaded.hpp"

namespace fourinarow {
namespace {

/// A drop that keeps the result is a slip only if it makes a win this many drops longer, or a loss
/// this many shorter.
constexpr int long_delay = 4;
/// In a lost position, a drop is a blunder only if another would have lasted this many drops
/// longer.
constexpr int useful_delay = 3;

bool has_one_good_drop(const ReviewedMove& move, Solver& solver) {
    return move.best_score >= 0 && has_several(move.before.playable()) &&
           !has_several(drops_reaching(std::min(move.best_score, 1), move.before, solver));
}

/// Requires that a better drop was there. Where all drops lose alike, the mistake came earlier.
std::optional<Mistake> mistake_in(const ReviewedMove& move, Solver& solver) {
    if (const std::optional<Mistake> plain = plain_mistake(move.before, move.played)) {
        return plain;
    }
    if (!given_away(move)) {
        return std::nullopt;
    }
    if ((forking_drops(move.before) & move.best.squares()) != 0) {
        return Mistake::MissedFork;
    }
    return has_one_good_drop(move, solver) ? Mistake::MissedOnlyMove : Mistake::GaveAway;
}

ReviewedMove review_scored_move(const Position& before, Column played, int score, Solver& solver) {
    const int best_score = solver.score(before);
    ReviewedMove move{.index = before.discs(),
                      .before = before,
                      .played = played,
                      .best = score == best_score ? played : solver.best_column(before),
                      .score = score,
                      .best_score = best_score};
    if (score == best_score) {
        move.is_only_good = winning_drops(before) == 0 && has_one_good_drop(move, solver);
        return move;
    }
    move.mistake = mistake_in(move, solver);
    if (move.mistake || is_blunder(move)) {
        move.diagnosis = diagnose(before, played, solver);
    }
    return move;
}

/// How much a player has to learn from a slip. What is easier to see counts for more.
int weight_of(const ReviewedMove& move) {
    const Cause& cause = move.diagnosis.value().cause;
    const int visibility = std::visit(
        Overloaded{[](const cause::Deep&) { return 0; }, [](const cause::FewerLines&) { return 1; },
                   [](const cause::MissesFour&) { return 3; },
                   [](const cause::MissesTactic&) { return 3; }, [](const auto&) { return 2; }},
        cause);
    return 2 * (is_blunder(move) ? 4 : visibility) + (given_away(move) ? 1 : 0);
}

/// In a game that was won, whether it was the winner who made `move`.
bool is_by_winner(const ReviewedMove& move, const Game& game) {
    return (game.size() - 1 - move.index) % 2 == 0;
}

/// Of the moves that `are_wanted`, the one that did most to make a win longer or a loss shorter.
/// Null if none did enough to be a slip. The wanted moves must all have kept their result.
template <typename Test>
ReviewedMove* most_wasteful(Review& review, Test are_wanted) {
    const auto drops_wasted = [&](const ReviewedMove& move) {
        return are_wanted(move) ? move.best_score - move.score : 0;
    };
    const auto worst = std::ranges::max_element(review.moves, {}, drops_wasted);
    return worst != review.moves.end() && drops_wasted(*worst) >= long_delay ? &*worst : nullptr;
}

void mark_slow_win(Review& review, Solver& solver) {
    const auto keeps_win = [&](const ReviewedMove& move) {
        return is_by_winner(move, review.game) && move.score > 0;
    };
    if (ReviewedMove* slowest = most_wasteful(review, keeps_win)) {
        slowest->is_slow = true;
        slowest->diagnosis = diagnose(slowest->before, slowest->played, solver);
    }
}

/// A loser with no other slip can still learn from the drop that did most to hasten the end.
void mark_weakest_defence(Review& review, Solver& solver) {
    const auto is_defence = [&](const ReviewedMove& move) {
        return !is_by_winner(move, review.game);
    };
    const auto is_slip = [&](const ReviewedMove& move) {
        return is_defence(move) && move.diagnosis;
    };
    if (std::ranges::any_of(review.moves, is_slip)) {
        return;
    }
    if (ReviewedMove* weakest = most_wasteful(review, is_defence)) {
        weakest->is_weakest_defence = true;
        weakest->diagnosis = diagnose(weakest->before, weakest->played, solver);
    }
}

}  // namespace

std::optional<Mistake> plain_mistake(const Position& before, Column played) {
    const Position after = before.after(played);
    if (winning_drops(before) != 0) {
        return Mistake::MissedWin;
    }
    if (winning_drops(after) != 0) {
        return threatened_drops(before) != 0 ? Mistake::MissedBlock : Mistake::GaveWin;
    }
    return forking_drops(after) != 0 ? std::optional(Mistake::AllowedFork) : std::nullopt;
}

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
    Review review{game};
    // From the end back: each search then finds the later, easier ones in the table.
    const int last = game.size() - 1;
    int score = last >= from ? *column_score(game.prefix(last), game.move(last), false, solver) : 0;
    for (int index = last; index >= from; --index) {
        review.moves.push_back(
            review_scored_move(game.prefix(index).position(), game.move(index), score, solver));
        if (!review.turning_point && given_away(review.moves.back())) {
            review.turning_point = index + 1;
        }
        score = -review.moves.back().best_score;
    }
    std::reverse(review.moves.begin(), review.moves.end());
    if (game.is_won()) {
        mark_slow_win(review, solver);
        mark_weakest_defence(review, solver);
    }
    if (const std::optional<int> index = find_key_move(game, solver, from)) {
        review.key_move = *index + 1;
    }
    return review;
}

ReviewedMove review_move(const Game& game, Column played, Solver& solver) {
    return review_scored_move(game.position(), played,
                              column_score(game, played, false, solver).value(), solver);
}

bool is_blunder(const ReviewedMove& move) {
    return move.score < 0 && moves_to_win(move.score, move.before) <= longest_quiet_tactic &&
           (move.best_score >= 0 || move.best_score - move.score >= useful_delay);
}

bool is_blunder(const Position& before, Column played, Solver& solver) {
    const Position after = before.after(played);
    for (int drops = 1; drops <= longest_quiet_tactic; ++drops) {
        const int winners_score = score_of_win_in(drops, after);
        if (winners_score > 0 && solver.reaches(after, winners_score)) {
            return solver.reaches(before, std::min(0, useful_delay - winners_score));
        }
    }
    return false;
}

std::optional<int> find_key_move(const Game& game, Solver& solver, int from) {
    for (int index = game.size() - 2; game.is_won() && index >= from; index -= 2) {
        const Position before = game.prefix(index).position();
        if (is_blunder(before, game.move(index), solver) || solver.reaches(before, 0)) {
            return index;
        }
    }
    return std::nullopt;
}

const ReviewedMove* chief_move(const Review& review, Side first, std::optional<Side> reader) {
    if (review.key_move && winner(review.game, first) != reader) {
        return move_numbered(review, *review.key_move);
    }
    const ReviewedMove* worst = nullptr;
    for (const ReviewedMove& move : review.moves) {
        const bool is_readers = !reader || side_of_move(move.index, first) == reader;
        if (move.diagnosis && is_readers &&
            (worst == nullptr || weight_of(move) >= weight_of(*worst))) {
            worst = &move;
        }
    }
    return worst;
}

std::vector<Slips> slips_by_kind(const Review& review, Side first, std::optional<Side> reader) {
    std::vector<Slips> groups;
    for (const ReviewedMove& move : review.moves) {
        const bool is_readers = !reader || side_of_move(move.index, first) == reader;
        if (!move.diagnosis || !is_readers) {
            continue;
        }
        const auto group = std::ranges::find_if(groups, [&](const Slips& slips) {
            const ReviewedMove& earlier = *slips.front();
            return (move.index - earlier.index) % 2 == 0 &&
                   earlier.diagnosis->cause.index() == move.diagnosis->cause.index();
        });
        if (group != groups.end()) {
            group->push_back(&move);
        } else {
            groups.push_back({&move});
        }
    }
    return groups;
}

const ReviewedMove* move_numbered(const Review& review, int discs) {
    const auto found = std::ranges::find(review.moves, discs - 1, &ReviewedMove::index);
    return found != review.moves.end() ? &*found : nullptr;
}

}  // namespace fourinarow
