// Plain digits become a game, as fast as can be: batches spend much of their time here.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "fourinarow/game.hpp"
#include "game/bitboard.hpp"
#include "game/numbering.hpp"

namespace fourinarow {

class DigitReader {
public:
    /// Makes `game` what the column digits at the start of `text` spell, and returns how many
    /// there are. If they are no legal game it returns nothing, and `game` must not be used.
    static std::optional<std::size_t> read(std::string_view text, Numbering numbering, Game& game) {
        const unsigned leftmost = static_cast<unsigned char>(digit_of(Column::at(0), numbering));
        const std::size_t most = std::min<std::size_t>(text.size(), square_count);
        Bitboard mover = 0;
        Bitboard occupied = 0;
        std::size_t count = 0;
        for (; count < most; ++count) {
            const unsigned index = static_cast<unsigned char>(text[count]) - leftmost;
            if (index >= column_count) {
                break;
            }
            game.digits_[count] = static_cast<char>('1' + index);
            mover ^= occupied;
            occupied |= occupied + (Bitboard{1} << (index * column_stride));
        }
        // Discs never leave, so an overfull column or an earlier win still shows at the end.
        if ((occupied & ~all_squares) != 0 || has_four(mover)) {
            return std::nullopt;
        }
        game.position_ = Position(mover, occupied);
        game.size_ = static_cast<std::uint8_t>(count);
        game.outcome_ = outcome_of(game.position_, count);
        if (game.is_won() && has_four(game.position_.waiter() ^ bit_of(*game.last_square()))) {
            return std::nullopt;
        }
        return count;
    }
};

}  // namespace fourinarow
