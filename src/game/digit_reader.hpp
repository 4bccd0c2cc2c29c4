// Turns a run of digits or letters into a game. A batch spends much of its time here, so this code
// is written for speed.
#pragma once

#include <string_view>

#include "fourinarow/game.hpp"
#include "game/numbering.hpp"
#include "util/cpu.hpp"

namespace fourinarow {

class DigitReader {
public:
    /// Reads the moves at the start of `text` into `game`, and returns how many there are. They may
    /// be digits, or letters that are all of one case. If they are not a legal game it returns
    /// `no_game`, and `game` must not be used.
    static std::size_t read(std::string_view text, Numbering numbering, Game& game) {
        const char letter_a = !text.empty() && text[0] >= 'a' ? 'a' : 'A';
        const char leftmost =
            !text.empty() && text[0] >= 'A' ? letter_a : digit_of(Column(), numbering);
        return this_processor.has_avx2_and_quick_pext ? read_with_avx2(text, leftmost, game)
                                                      : read_one_by_one(text, leftmost, game);
    }

    static constexpr std::size_t no_game = std::string_view::npos;

private:
    static constexpr std::size_t vector_bytes = 64;

    static std::size_t finish(const Position& position, std::size_t count, Game& game);
    static std::size_t read_one_by_one(std::string_view text, char leftmost, Game& game);
    FOURINAROW_AVX2 static std::size_t read_with_avx2(std::string_view text, char leftmost,
                                                      Game& game);
};

}  // namespace fourinarow
