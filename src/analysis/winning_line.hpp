// One way in which a won position is played out.
#pragma once

#include <cstdint>
#include <vector>

#include "fourinarow/game.hpp"
#include "fourinarow/solver.hpp"

namespace fourinarow {

/// How a win ends. `Four` is a win at once. The others go by the winner's winning columns before
/// the loser's last drop: two or more, one, or none.
enum class Ending : std::uint8_t { Four, Fork, Stack, Zugzwang };

/// The drops of both sides, from a position to the winner's four.
struct WinningLine {
    Position start;
    std::vector<Column> drops;

    /// The position after the first `count` drops.
    [[nodiscard]] Position after(std::size_t count) const;
    /// The square on which the drop at `index` lands.
    [[nodiscard]] Square square_of(std::size_t index) const;
    [[nodiscard]] Square last_square() const { return square_of(drops.size() - 1); }
    /// The squares of the line of four that the last drop completes.
    [[nodiscard]] Bitboard four() const;
    [[nodiscard]] bool starts_with_winner() const { return drops.size() % 2 == 1; }
    [[nodiscard]] int winners_drops() const { return static_cast<int>(drops.size() + 1) / 2; }
    [[nodiscard]] Ending ending() const;
    /// Whether the loser has to block after each of the winner's drops.
    [[nodiscard]] bool is_forcing() const;
    /// The same line without its first `count` drops.
    [[nodiscard]] WinningLine from(std::size_t count) const;
};

/// The drop of a side that is losing. It blocks if it must, and otherwise holds out as long as it
/// can, which keeps it from under a winning square while it has a safe drop.
Column best_defence(const Position& position, Solver& solver);

/// The first drop of the quickest win. Where several are as quick, it makes two threats at once if
/// it can.
Column quickest_drop(const Position& position, Solver& solver);

/// The quickest win of the side to move, which must have a win, against `best_defence`.
WinningLine quickest_win(const Position& position, Solver& solver);

}  // namespace fourinarow
