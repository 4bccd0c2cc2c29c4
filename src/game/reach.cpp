#include "game/reach.hpp"

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "game/numbering.hpp"
#include "util/key_set.hpp"

namespace fourinarow {
namespace {

/// Looks for an order of moves by taking discs off the top, from each side in turn, until the grid
/// is empty.
class Unwinder {
public:
    /// `discs` is the number of discs in `position`. If this succeeds, `digits()` is a game that
    /// reaches the position.
    bool unwind(const Position& position, int discs) {
        if (discs == 0) {
            return true;
        }
        const bool worth_remembering = discs > quick_to_redo;
        if (worth_remembering && !visited_.insert(position.occupied())) {
            return false;
        }
        for (Bitboard tops = last_disc_candidates(position); tops != 0; tops &= tops - 1) {
            const Square top = first_square(tops);
            const Position before = without(position, bit_of(top));
            digits_[static_cast<std::size_t>(discs - 1)] = top.column.digit();
            if (!has_four(before.mover()) && unwind(before, discs - 1)) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] std::string_view digits() const { return digits_.data(); }

private:
    /// With so few discs, searching a dead end again is cheaper than recording it.
    static constexpr int quick_to_redo = 12;

    std::array<char, square_count + 1> digits_{};
    KeySet visited_;
};

Error impossible(std::string message) {
    return {ErrorKind::ImpossibleGrid, std::move(message)};
}

/// Whether one top disc of the side that moved last is part of all its fours.
bool could_have_just_won(const Position& position) {
    for (const Square top : list_squares(last_disc_candidates(position))) {
        if (!has_four(position.waiter() ^ bit_of(top))) {
            return true;
        }
    }
    return false;
}

Bitboard floating_discs(Bitboard occupied) {
    return occupied & ~bottom_row & ~(occupied << 1);
}

Bitboard upside_down(Bitboard squares) {
    Bitboard turned = 0;
    for (int row = 0; row < row_count; ++row) {
        turned |= ((squares >> row) & bottom_row) << (row_count - 1 - row);
    }
    return turned;
}

Result<Game> game_to(Bitboard opener, Bitboard second) {
    const Bitboard occupied = opener | second;
    if (const Bitboard floating = floating_discs(occupied); floating != 0) {
        return impossible(fmt::format("a floating disc: {} has an empty square under it",
                                      name_of(first_square(floating))));
    }
    const int lead = std::popcount(opener) - std::popcount(second);
    if (lead != 0 && lead != 1) {
        return impossible(fmt::format(
            "the numbers of discs are {} and {}; the opener must have as many as the other side, "
            "or one more",
            std::popcount(opener), std::popcount(second)));
    }
    if (has_four(opener) && has_four(second)) {
        return impossible("two winners: both sides have four in a row");
    }
    const Position position(lead == 0 ? opener : second, occupied);
    if (has_four(position.mover()) ||
        (has_four(position.waiter()) && !could_have_just_won(position))) {
        return impossible("play went on after a win: the last disc cannot be the one that won");
    }
    Unwinder unwinder;
    if (!unwinder.unwind(position, position.discs())) {
        return impossible("no possible order: two sides taking turns cannot stack the discs so");
    }
    return Game::from_digits(unwinder.digits()).value();
}

}  // namespace

Result<Game> reach(Bitboard opener, Bitboard second) {
    Result<Game> game = game_to(opener, second);
    const Bitboard one = upside_down(opener);
    const Bitboard other = upside_down(second);
    const bool has_floating_disc = floating_discs(opener | second) != 0;
    if (has_floating_disc && (game_to(one, other) || game_to(other, one))) {
        return impossible(
            game.error().message +
            "; the grid would be legal upside down, so reverse the order of its rows");
    }
    return game;
}

bool has_order(const Position& position) {
    return Unwinder().unwind(position, position.discs());
}

}  // namespace fourinarow
