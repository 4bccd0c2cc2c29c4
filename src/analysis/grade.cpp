#include "analysis/grade.hpp"

#include <algorithm>
#include <bit>

#include "fourinarow/players.hpp"
#include "util/ranges.hpp"

namespace fourinarow {
namespace {

constexpr std::size_t most_mistakes = 5;

int result_of(int score) {
    return std::clamp(score, -1, 1);
}

/// The worse, the lower.
std::pair<int, int> rank_of(const GradedMistake& mistake) {
    return {result_of(mistake.score) - result_of(mistake.best_score),
            mistake.score - mistake.best_score};
}

/// Of equal ones the earliest stay, and a position that is given twice is named once.
void rank_mistake(std::vector<GradedMistake>& worst, const GradedMistake& mistake) {
    const auto grid_of = [](const GradedMistake& one) { return one.game.position(); };
    if (ranges::count(worst, grid_of(mistake), grid_of) == 0) {
        worst.push_back(mistake);
        ranges::sort_by(worst, rank_of);
        worst.resize(std::min(worst.size(), most_mistakes));
    }
}

}  // namespace

void add_move(Grade& grade, const Game& game, std::optional<Column> played, Solver& solver) {
    const PerColumn<std::optional<int>> scores = solver.scores(game.position());
    const Column best = *ranges::max_by(centre_order, [&](Column one) { return scores[one]; });
    const int best_score = scores[best].value();
    const auto mark = [&]<typename Number>(Marks<Number>& marks, Column column, Number weight) {
        const std::optional<int> score = scores[column];
        marks.perfect += score == best_score ? weight : 0;
        marks.good += score && result_of(*score) == result_of(best_score) ? weight : 0;
    };
    const auto stage = static_cast<std::size_t>(game.size() / discs_per_stage);
    for (GradeCount* count : {&grade.all, &grade.stages.at(stage)}) {
        ++count->positions;
        if (played) {
            mark(count->player, *played, std::uint64_t{1});
        }
        mark(count->alden, choose(Opponent::Alden, game.position()).column, std::uint64_t{1});
        for (const Column column : all_columns) {
            mark(count->chance, column, 1.0 / std::popcount(game.position().playable()));
        }
    }
    if (!played) {
        ++grade.forfeits;
    } else if (scores[*played] != best_score) {
        rank_mistake(grade.worst, {game, *played, scores[*played].value(), best, best_score});
    }
}

}  // namespace fourinarow
