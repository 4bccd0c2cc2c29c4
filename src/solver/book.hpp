// The exact score of every position of up to 12 discs, looked up in place.
// docs/solver.md gives the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "fourinarow/position.hpp"

namespace fourinarow::solver {

/// Positions with an even number of discs have a slot each. The others follow from those.
class Book {
public:
    static constexpr int most_discs = 12;

    /// The book with nothing in it.
    Book() = default;
    /// Requires `byte_count()` bytes, which outlive the book.
    explicit Book(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    /// The book that is part of the program.
    static Book built_in();

    static std::size_t byte_count();
    /// The same for `position` and its mirror image, and for no other. Requires an even number of
    /// discs up to `most_discs`, half of them the mover's.
    static std::size_t slot_of(const Position& position);
    /// Puts `score` into the empty slot of `position`.
    static void write(std::span<std::uint8_t> bytes, const Position& position, int score);

    /// Nothing if `position` has too many discs, or no unfinished game reaches it.
    [[nodiscard]] std::optional<int> find(const Position& position) const;
    /// The score of `position`, by the scores of the positions that follow it.
    [[nodiscard]] std::optional<int> derive(const Position& position) const;

private:
    std::span<const std::uint8_t> bytes_;
};

}  // namespace fourinarow::solver
