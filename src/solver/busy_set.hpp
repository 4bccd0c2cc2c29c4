// The positions that some thread is searching now, so that the others can turn to different ones.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "solver/table.hpp"

namespace fourinarow::solver {

/// Only a hint: it changes the order of a search, so a wrong answer costs time and nothing else.
class BusySet {
public:
    [[nodiscard]] bool contains(Table::Hash hash) const {
        return slots_[slot_of(hash)].load(std::memory_order_relaxed) == hash;
    }
    void insert(Table::Hash hash) { slots_[slot_of(hash)].store(hash, std::memory_order_relaxed); }
    void erase(Table::Hash hash) { slots_[slot_of(hash)].store(0, std::memory_order_relaxed); }

private:
    static constexpr int slot_bits = 12;
    static std::size_t slot_of(Table::Hash hash) { return hash >> (64 - slot_bits); }

    std::array<std::atomic<Table::Hash>, std::size_t{1} << slot_bits> slots_{};
};

}  // namespace fourinarow::solver
