// The search itself: one thread asking whether a position scores at least a target.
#pragma once

#include <cstdint>
#include <functional>

#include "game/cpu.hpp"
#include "solver/book.hpp"
#include "solver/busy_set.hpp"
#include "solver/memory.hpp"
#include "solver/table.hpp"

namespace fourinarow::solver {

class Moves;

class Search {
public:
    /// Called every few thousand nodes. It may throw to end the search, which leaves only true
    /// bounds behind.
    using Checkpoint = std::function<void()>;

    Search(Table& table, Book book, InstructionSet instructions = best_instruction_set())
        : memory_(table, book), instructions_(instructions) {}

    /// Returns a bound that tells whether `position` scores at least `target`: a lower bound if
    /// the result reaches `target`, and an upper bound if not. `position` must be unfinished.
    /// Threads that run the same test together pass the same `busy`.
    int test(const Position& position, int target, const Checkpoint& checkpoint = {},
             BusySet* busy = nullptr);

    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    // The same code is compiled once for each instruction set. These answer as `test` does.
    int visit_portable(const Node& node, int target);
    FOURINAROW_AVX2 int visit_avx2(const Node& node, int target);
    template <InstructionSet Set>
    int descend(const Node& node, int target);
    template <InstructionSet Set>
    int visit(const Node& node, int target);
    template <InstructionSet Set>
    int visit_forced(const Node& node, int target);
    template <InstructionSet Set>
    int visit_choice(const Node& node, int target);
    template <InstructionSet Set>
    int try_in_order(const Node& node, int target, Moves& moves);
    int try_together(const Node& node, int target, Moves& moves);
    int descend_any(const Node& node, int target);

    void count_node();
    void pass_checkpoint();

    Memory memory_;
    InstructionSet instructions_;
    std::uint64_t nodes_ = 0;
    const Checkpoint* checkpoint_ = nullptr;
    BusySet* busy_ = nullptr;
};

}  // namespace fourinarow::solver
