#include "game/digit_reader.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include <cstring>

#include "game/bitboard.hpp"

namespace fourinarow {

[[gnu::always_inline]] inline std::size_t DigitReader::finish(const Position& position,
                                                              std::size_t count, Game& game) {
    // Discs never leave, so an overfull column or an earlier win still shows at the end.
    if ((position.occupied() & ~all_squares) != 0 || has_four(position.mover())) {
        return no_game;
    }
    game.position_ = position;
    game.size_ = static_cast<std::uint8_t>(count);
    game.outcome_ = outcome_of(position, count);
    const bool was_won_earlier =
        game.is_won() && has_four(position.waiter() ^ bit_of(*game.last_square()));
    return was_won_earlier ? no_game : count;
}

std::size_t DigitReader::read_one_by_one(std::string_view text, char leftmost, Game& game) {
    Bitboard mover = 0;
    Bitboard occupied = 0;
    std::size_t count = 0;
    for (const char name : text) {
        const unsigned index = static_cast<unsigned char>(name - leftmost);
        if (index >= column_count) {
            break;
        }
        if (count == square_count) {
            return no_game;
        }
        game.digits_[count++] = static_cast<char>('1' + index);
        mover ^= occupied;
        occupied |= occupied + (Bitboard{1} << (index * column_stride));
    }
    return finish({mover, occupied}, count, game);
}

/// This does not loop over the moves, because the processor would mispredict the end of that loop.
/// Instead each column's moves become a mask, which picks that column's discs out of the
/// alternating pattern of turns.
FOURINAROW_AVX2 std::size_t DigitReader::read_with_avx2(std::string_view text, char leftmost,
                                                        Game& game) {
#if defined(__x86_64__)
    // A shorter text is copied, because the bytes after it may not be there to read.
    std::array<char, vector_bytes> padded;
    if (text.size() < vector_bytes) {
        padded.fill('\0');
        text.copy(padded.data(), text.size());
        text = {padded.data(), padded.size()};
    }
    const __m256i offset = _mm256_set1_epi8(static_cast<char>('1' - leftmost));
    const auto* const halves = reinterpret_cast<const __m256i*>(text.data());
    const __m256i low = _mm256_add_epi8(_mm256_loadu_si256(halves), offset);
    const __m256i high = _mm256_add_epi8(_mm256_loadu_si256(halves + 1), offset);
    PerColumn<std::uint64_t> moves_in;
    std::uint64_t moves = 0;
    for (const Column column : all_columns) {
        const __m256i digit = _mm256_set1_epi8(column.digit());
        const auto early =
            static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(low, digit)));
        const auto late =
            static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(high, digit)));
        moves_in[column] = early | (std::uint64_t{late} << 32);
        moves |= moves_in[column];
    }
    const std::uint64_t run = moves & ~(moves + 1);
    const auto count = static_cast<std::size_t>(std::popcount(run));
    const std::uint64_t movers_turns = 0x5555'5555'5555'5555ULL << (count % 2);
    Bitboard mover = 0;
    Bitboard occupied = 0;
    for (const Column column : all_columns) {
        const int shift = column.index() * column_stride;
        mover |= _pext_u64(movers_turns, moves_in[column] & run) << shift;
        occupied |= _pext_u64(run, moves_in[column] & run) << shift;
    }
    std::memcpy(game.digits_.data(), &low, sizeof low);
    std::memcpy(game.digits_.data() + sizeof low, &high, square_count - sizeof low);
    return finish({mover, occupied}, count, game);
#else
    return read_one_by_one(text, leftmost, game);
#endif
}

}  // namespace fourinarow
