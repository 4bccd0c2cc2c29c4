// The opening book, which has the exact score of every position of up to 12 discs.
//
// In book.bin, each position with an even number of discs has a slot of 6 bits. The slot holds the
// score plus 21, or 0 if no unfinished game reaches the position. Slot n starts at bit 6n of the
// file, counting from the lowest bit of each byte. A position with an odd number of discs has no
// slot. Its score is the best of the up to seven positions that follow it.
//
// The book stores no keys, because a slot's number is computed from the position. For this, the
// heights of the three columns on one side of the middle are called a wing. Wings are ranked first
// by how many discs they hold, and then as numbers in base 7 whose first digit is the height of the
// outermost column. The slots are sorted by these four things, in turn:
//
// 1. The number of discs.
// 2. The rank of the left wing, which is columns 1 to 3.
// 3. The rank of the right wing. Only those right wings have slots that rank no higher than the
//    left wing, and that leave from 0 to 6 discs for the middle column.
// 4. Which of the discs are the mover's, as a number in the combinatorial number system. The discs
//    are counted up each column, starting with the leftmost column.
//
// A position and its mirror image share a slot. The book uses whichever of the two has the higher
// left wing. If the wings are equal, it uses the one that has the higher number in step 4.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "fourinarow/position.hpp"

namespace fourinarow::solver {

/// Each position with an even number of discs has a slot in the book. The score of a position with
/// an odd number is worked out from the positions that follow it.
class Book {
public:
    static constexpr int most_discs = 12;

    /// Makes an empty book, in which no position is found.
    Book() = default;
    /// Requires `byte_count()` bytes, which must outlive the book.
    explicit Book(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    /// The book that is part of the program.
    static Book built_in();

    static std::size_t byte_count();
    /// The number of the slot that `position` shares with its mirror image and with no other
    /// position. Requires an even number of discs up to `most_discs`, of which half are the
    /// mover's.
    static std::size_t slot_of(const Position& position);
    /// Puts `score` into the empty slot of `position`.
    static void write(std::span<std::uint8_t> bytes, const Position& position, int score);

    /// Returns the score, or nothing if `position` has too many discs or no unfinished game reaches
    /// it.
    [[nodiscard]] std::optional<int> find(const Position& position) const;
    /// Works out the score of `position` from the scores of the positions one move later.
    [[nodiscard]] std::optional<int> derive(const Position& position) const;

private:
    std::span<const std::uint8_t> bytes_;
};

}  // namespace fourinarow::solver
