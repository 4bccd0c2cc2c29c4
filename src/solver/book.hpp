// Exact scores of early positions, looked up in place. docs/solver.md gives the format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "fourinarow/position.hpp"

namespace fourinarow::solver {

class Book {
public:
    /// A big-endian number, so records sort as bytes do.
    using Record = std::array<std::uint8_t, 5>;

    /// No position with more discs is looked up.
    static constexpr int most_discs = 14;

    /// The book with nothing in it.
    Book() = default;
    /// `records` must be sorted, and outlive the book.
    explicit Book(std::span<const Record> records) : records_(records) {}

    /// The book that is part of the program.
    static Book built_in();

    /// Names `position` and its mirror image. Requires at most `most_discs` discs.
    static std::uint64_t code_of(const Position& position);
    static Record record_of(const Position& position, int score);

    [[nodiscard]] std::optional<int> find(const Position& position) const;
    [[nodiscard]] std::span<const Record> records() const { return records_; }

private:
    std::span<const Record> records_;
};

}  // namespace fourinarow::solver
