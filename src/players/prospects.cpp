#include "players/prospects.hpp"

#include "game/bitboard.hpp"

namespace fourinarow {
namespace {

/// The winning drops of the side that owns `discs` once it has played `drop`. Adding `drop` to
/// `playable` carries that bit one square up.
template <typename Bits>
[[gnu::always_inline]] inline Bits wins_after(Bitboard discs, Bitboard playable, const Bits& drop) {
    return completions<Bits>(discs | drop) & (playable + drop) & all_squares;
}

Prospects portable_prospects(Bitboard discs, Bitboard playable) {
    Prospects found;
    for (const Column column : all_columns) {
        const Bitboard drop = playable & column.squares();
        const Bitboard wins = wins_after(discs, playable, drop);
        found.threats |= wins != 0 ? drop : 0;
        found.forks |= has_several(wins) ? drop : 0;
    }
    return found;
}

/// Four bitboards that every operator treats side by side.
using FourBoards [[gnu::vector_size(4 * sizeof(Bitboard))]] = Bitboard;

[[gnu::always_inline]] inline Prospects side_by_side_prospects(Bitboard discs, Bitboard playable) {
    constexpr FourBoards left = {Column::at(0).squares(), Column::at(1).squares(),
                                 Column::at(2).squares(), Column::at(3).squares()};
    constexpr FourBoards right = {Column::at(4).squares(), Column::at(5).squares(),
                                  Column::at(6).squares(), 0};
    FourBoards threats = {};
    FourBoards forks = {};
    for (const FourBoards& columns : {left, right}) {
        const FourBoards drops = playable & columns;
        const FourBoards wins = wins_after(discs, playable, drops);
        threats |= wins == 0 ? 0 : drops;
        forks |= (wins & (wins - 1)) == 0 ? 0 : drops;
    }
    return {threats[0] | threats[1] | threats[2] | threats[3],
            forks[0] | forks[1] | forks[2] | forks[3]};
}

FOURINAROW_AVX2 Prospects avx2_prospects(Bitboard discs, Bitboard playable) {
    return side_by_side_prospects(discs, playable);
}

}  // namespace

Prospects prospects_of(Bitboard discs, Bitboard playable, InstructionSet instructions) {
    return instructions == InstructionSet::Avx2 ? avx2_prospects(discs, playable)
                                                : portable_prospects(discs, playable);
}

}  // namespace fourinarow
