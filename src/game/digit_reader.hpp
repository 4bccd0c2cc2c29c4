// A run of digits or letters becomes a game, as fast as can be: batches spend much of their time
// here.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <string_view>

#include "fourinarow/game.hpp"
#include "game/bitboard.hpp"

namespace fourinarow {

class DigitReader {
public:
    /// Makes `game` what the run at the start of `text` spells, where `leftmost` names the first
    /// column, and returns its length. If that is no legal game it returns nothing, and `game`
    /// must not be used.
    static std::optional<std::size_t> read(std::string_view text, char leftmost, Game& game) {
        const std::size_t most = std::min<std::size_t>(text.size(), square_count);
        Bitboard mover = 0;
        Bitboard occupied = 0;
        std::size_t count = 0;
        for (; count < most; ++count) {
            const unsigned index = static_cast<unsigned char>(text[count] - leftmost);
            if (index >= column_count) {
                break;
            }

            mover ^= occupied;
            occupied |= occupied + feet[index];
        }
        // Discs never leave, so an overfull column or an earlier win still shows at the end.
        if ((occupied & ~all_squares) != 0 || has_four(mover)) {
            return std::nullopt;
        }
        keep_digits(text, count, leftmost, game);
        game.position_ = Position(mover, occupied);
        game.size_ = static_cast<std::uint8_t>(count);
        game.outcome_ = outcome_of(game.position_, count);
        if (game.is_won() && has_four(game.position_.waiter() ^ bit_of(*game.last_square()))) {
            return std::nullopt;
        }
        return count;
    }

private:
    static void keep_digits(std::string_view text, std::size_t count, char leftmost, Game& game) {
        if (leftmost == '1' && text.size() >= square_count) {
            // A copy of fixed size has no branches, and what follows the digits is never read.
            std::memcpy(game.digits_.data(), text.data(), square_count);
            return;
        }
        for (std::size_t i = 0; i < count; ++i) {
            game.digits_[i] = static_cast<char>(text[i] - leftmost + '1');
        }
    }

    /// The bottom square of each column: a load is cheaper here than a shift.
    static constexpr std::array<Bitboard, column_count> feet = [] {
        std::array<Bitboard, column_count> squares{};
        std::transform(all_columns.begin(), all_columns.end(), squares.begin(), [](Column column) {
            return bit_of({column, 0});
        });
        return squares;
    }();
};

}  // namespace fourinarow
