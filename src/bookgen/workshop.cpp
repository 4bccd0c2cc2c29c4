#include "bookgen/workshop.hpp"

#include <algorithm>
#include <atomic>

#include "solver/crew.hpp"
#include "solver/narrowing.hpp"
#include "solver/search.hpp"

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

void Workshop::solve(std::span<const Game> games, Journal& journal) {
    std::atomic<std::size_t> next = 0;
    solver::Crew crew;
    const auto work = [this, games, &journal, &next, &crew] {
        solver::Search search(table_, solver::Book());
        for (std::size_t first = 0; (first = next.fetch_add(run_length)) < games.size();) {
            for (const Game& game :
                 games.subspan(first, std::min(run_length, games.size() - first))) {
                crew.leave_if_dismissed();
                journal.add(solve_one(search, game));
            }
        }
    };
    for (unsigned started = 0; started < threads_; ++started) {
        crew.start(work);
    }
    crew.wait([&] {
        if (!has_time()) {
            crew.dismiss();
        }
    });
}

}  // namespace fourinarow::bookgen
