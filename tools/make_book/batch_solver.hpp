// Solves lists of positions on several threads, with one large table, until time is up.
#pragma once

#include <chrono>
#include <cstddef>
#include <span>

#include "make_book/journal.hpp"
#include "solver/transposition_table.hpp"

namespace fourinarow::bookgen {

class BatchSolver {
public:
    using Clock = std::chrono::steady_clock;

    BatchSolver(std::size_t table_megabytes, unsigned threads, Clock::time_point deadline)
        : table_(table_megabytes, solver::TranspositionTable::Users::Several),
          threads_(threads),
          deadline_(deadline) {}

    /// Solves `games` in order into `journal`, all of them unless time runs out.
    void solve(std::span<const Game> games, Journal& journal);

    [[nodiscard]] bool has_time() const { return Clock::now() < deadline_; }

private:
    solver::TranspositionTable table_;
    unsigned threads_;
    Clock::time_point deadline_;
};

}  // namespace fourinarow::bookgen
