#include "words/narrator.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/bitboard.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

int step_of_line(Bitboard discs) {
    return *std::ranges::find_if(step::all,
                                 [&](int along) { return four_starts(discs, along) != 0; });
}

}  // namespace

std::string Voice::form_of(std::string_view verb) const {
    if (is_you) {
        return std::string(verb);
    }
    if (verb == "have") {
        return "has";
    }
    return std::string(verb) + (verb == "do" ? "es" : "s");
}

std::string Voice::does(std::string_view verb) const {
    return subject + ' ' + form_of(verb);
}

std::string Voice::order(std::string_view verb) const {
    return is_you ? std::string(verb) : does(verb);
}

Voice Narrator::voice_of(Side side) const {
    if (names.is_you(side)) {
        return {side, true, "you", "you", "you", "your"};
    }
    const std::string name = names.title(side);
    if (names.is_he(side)) {
        return {side, false, name, "he", "him", "his"};
    }
    return {side, false, name, name, name, name + "'s"};
}

Voice Narrator::mover_in(const Position& position) const {
    return voice_of(side_of_move(position.discs(), first));
}

Voice Narrator::waiter_in(const Position& position) const {
    return voice_of(side_of_move(position.discs() + 1, first));
}

std::string Narrator::square(Square square) const {
    return fmt::format("column {}, row {}", digit(square.column), square.row + 1);
}

std::string Narrator::columns(Bitboard squares) const {
    return (has_several(squares) ? "columns " : "column ") + listed_columns(squares, numbering);
}

std::string Narrator::line(Bitboard discs) const {
    const int along = step_of_line(discs);
    const Square from = first_square(four_starts(discs, along));
    const Square to = first_square(bit_of(from) << (3 * along));
    if (along == step::upright) {
        return fmt::format("an upright line in column {}", digit(from.column));
    }
    if (along == step::across) {
        return fmt::format("a line across row {}, in columns {} to {}", from.row + 1,
                           digit(from.column), digit(to.column));
    }
    return fmt::format("a diagonal from {} to {}", square(from), square(to));
}

std::string_view kind_of_line(Bitboard discs) {
    const int along = step_of_line(discs);
    if (along == step::upright) {
        return "an upright line";
    }
    return along == step::across ? "a line across" : "a diagonal";
}

std::string drop_in_words(Side side, Column column, const Narrator& narrator) {
    return fmt::format("{} played {}.", narrator.names.title(side), narrator.digit(column));
}

}  // namespace fourinarow
