// Solves lists of positions on several threads, with one large table, until time is up.
#pragma once

#include <chrono>
#include <cstddef>
#include <span>

#include "bookgen/journal.hpp"
#include "solver/table.hpp"

namespace fourinarow::bookgen {

class Workshop {
public:
    using Clock = std::chrono::steady_clock;

    Workshop(std::size_t table_megabytes, unsigned threads, Clock::time_point deadline)
        : table_(table_megabytes, solver::Table::Users::Several),
          threads_(threads),
          deadline_(deadline) {}

    /// Solves `games` in order into `journal`, all of them unless time runs out.
    void solve(std::span<const Game> games, Journal& journal);

    [[nodiscard]] bool has_time() const { return Clock::now() < deadline_; }

private:
    solver::Table table_;
    unsigned threads_;
    Clock::time_point deadline_;
};

}  // namespace fourinarow::bookgen
