#include "make_book/batch_solver.hpp"

#include <algorithm>
#include <atomic>

#include "solver/narrowing.hpp"
#include "solver/search.hpp"
#include "solver/thread_group.hpp"

namespace fourinarow::bookgen {
namespace {

/// Neighbours have much of their search in common. One thread takes a run of them, so that two do
/// not search the same thing at once.
constexpr std::size_t run_length = 32;

Solved solve_one(solver::Search& search, const Game& game) {
    const std::uint64_t nodes_before = search.nodes();
    const int score = solver::exact_score(search, game.position());
    return {game, score, search.nodes() - nodes_before};
}

}  // namespace

void BatchSolver::solve(std::span<const Game> games, Journal& journal) {
    std::atomic<std::size_t> next = 0;
    solver::ThreadGroup group;
    const auto work = [this, games, &journal, &next, &group] {
        solver::Search search(table_, solver::Book());
        for (std::size_t first = 0; (first = next.fetch_add(run_length)) < games.size();) {
            for (const Game& game :
                 games.subspan(first, std::min(run_length, games.size() - first))) {
                group.leave_if_dismissed();
                journal.add(solve_one(search, game));
            }
        }
    };
    for (unsigned started = 0; started < threads_; ++started) {
        group.start(work);
    }
    group.wait([&] {
        if (!has_time()) {
            group.dismiss();
        }
    });
}

}  // namespace fourinarow::bookgen
