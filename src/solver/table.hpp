// Bounds on the scores of positions that took work to search.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "game/bitboard.hpp"
#include "solver/pages.hpp"
#include "solver/score.hpp"

namespace fourinarow::solver {

/// Threads share it without locks. An entry is one atomic word that names its position exactly,
/// so a race can lose an entry but never make a false one.
class Table {
public:
    /// The same for a position and its mirror image, and for no other.
    using Hash = std::uint64_t;

    /// Throws `TableUnavailable`.
    explicit Table(std::size_t megabytes)
        : pages_(megabytes),
          words_(static_cast<std::uint64_t*>(pages_.data())),
          bucket_count_(std::min(pages_.size() / (2 * sizeof(std::uint64_t)), most_buckets)) {}

    static Hash hash_of(const Position& position) {
        // Multiplying by an odd number permutes the 56-bit keys. They are kept in the top bits.
        const std::uint64_t key = position.key();
        return std::min(key, mirrored(key)) * (0x9E3779B97F4A7C15 << spare_bits);
    }

    void prefetch(Hash hash) const { __builtin_prefetch(bucket_of(hash)); }

    [[nodiscard]] Bounds find(Hash hash) const {
        std::uint64_t* const bucket = bucket_of(hash);
        const std::uint64_t first = load(bucket[0]);
        const std::uint64_t second = load(bucket[1]);
        return unpack((holds(first, hash) ? first : 0) |
                      (holds(second, hash) && !holds(first, hash) ? second : 0));
    }

    /// Keeps `bounds`, which took `nodes` to find, in place of the cheaper entry of two.
    void store(Hash hash, Bounds bounds, std::uint64_t nodes) {
        std::uint64_t* const bucket = bucket_of(hash);
        const std::uint64_t first = load(bucket[0]);
        const std::uint64_t second = load(bucket[1]);
        const bool use_second =
            !holds(first, hash) && (holds(second, hash) || work_of(second) < work_of(first));
        const std::uint64_t old = use_second ? second : first;
        const std::uint64_t work =
            std::max<std::uint64_t>(std::bit_width(nodes), holds(old, hash) ? work_of(old) : 0);
        std::atomic_ref(bucket[use_second ? 1 : 0])
            .store(check_of(hash) | (work << (2 * field_bits)) | pack(bounds),
                   std::memory_order_relaxed);
    }

private:
    // An entry is | check: 46 | work: 6 | upper: 6 | lower: 6 |. The check leaves out the top 10
    // bits of the hash, which the bucket implies. Zeroed memory reads as bounds that say nothing.
    static constexpr int spare_bits = 8;
    static constexpr int field_bits = 6;
    static constexpr int data_bits = 3 * field_bits;
    static constexpr std::uint64_t field_mask = (1 << field_bits) - 1;
    static constexpr std::size_t most_buckets = std::size_t{1} << 32;

    static std::uint64_t check_of(Hash hash) { return hash << (data_bits - spare_bits); }
    static bool holds(std::uint64_t entry, Hash hash) {
        return (entry ^ check_of(hash)) >> data_bits == 0;
    }
    static std::uint64_t work_of(std::uint64_t entry) {
        return (entry >> (2 * field_bits)) & field_mask;
    }
    static std::uint64_t pack(Bounds bounds) {
        return static_cast<std::uint64_t>(((score_limit - bounds.upper) << field_bits) |
                                          (score_limit + bounds.lower));
    }
    static Bounds unpack(std::uint64_t entry) {
        return {static_cast<int>(entry & field_mask) - score_limit,
                score_limit - static_cast<int>((entry >> field_bits) & field_mask)};
    }
    static std::uint64_t load(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }

    [[nodiscard]] std::uint64_t* bucket_of(Hash hash) const {
        return words_ + 2 * (((hash >> 32) * bucket_count_) >> 32);
    }

    Pages pages_;
    std::uint64_t* words_;
    std::size_t bucket_count_;
};

}  // namespace fourinarow::solver
