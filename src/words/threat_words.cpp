#include "words/threat_words.hpp"

#include <fmt/format.h>

#include "analysis/tactics.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// What decides the worth of `owner`'s winning square, with the weightiest fact first.
std::string worth_of(Square square, const Voice& owner, const Position& position,
                     const Narrator& narrator) {
    const Voice rival = narrator.voice_of(other(owner.side));
    const Bitboard bit = bit_of(square);
    if ((bit & position.playable()) != 0) {
        if (narrator.mover_in(position).side == owner.side) {
            return fmt::format("{} can play it now, and win", owner.subject);
        }
        if (winning_drops(position) != 0) {
            return fmt::format("it can be played now, but {} can win first", rival.subject);
        }
        return has_several(threatened_drops(position))
                   ? fmt::format("it can be played now, and {} can block only one threat",
                                 rival.subject)
                   : fmt::format("it can be played now, so {} must block it", rival.subject);
    }
    const Bitboard own = winning_squares_of(owner.side, position, narrator.first);
    const Bitboard rivals = winning_squares_of(rival.side, position, narrator.first);
    const Bitboard below = square.column.squares() & (bit - 1);
    if ((rivals & below) != 0) {
        return fmt::format("it lies above {} winning square, so it may never come into play",
                           rival.possessive);
    }
    if ((own & squares_under(bit)) != 0) {
        return fmt::format("it is just above another, so {} cannot block both", rival.subject);
    }
    if ((squares_under(own) & bit) != 0) {
        return fmt::format("it is just under another of {} winning squares", owner.possessive);
    }
    const bool is_odd = (bit & odd_rows) != 0;
    const bool has_opened = owner.side == narrator.first;
    return fmt::format("that is an {} row, which {} {}, as {} {}", is_odd ? "odd" : "even",
                       is_odd == has_opened ? "usually suits" : "seldom suits", owner.object,
                       owner.subject, has_opened ? "moved first" : "moved second");
}

}  // namespace

std::string threats_in_words(const Position& position, const Narrator& narrator) {
    if (winning_squares(position.mover(), position) == 0 &&
        winning_squares(position.waiter(), position) == 0) {
        return "Nobody has a winning square yet, which is an empty square that would make four.";
    }
    std::string text;
    for (const Side side : {Side::Gold, Side::Red}) {
        const Voice owner = narrator.voice_of(side);
        const Bitboard squares = winning_squares_of(side, position, narrator.first);
        if (squares == 0) {
            text += fmt::format(" {} {} no winning square.", capitalised(owner.name),
                                owner.form_of("have"));
        }
        for (const Square square : list_squares(squares)) {
            text +=
                fmt::format(" {} would make four in {}: {}.", capitalised(owner.name),
                            narrator.square(square), worth_of(square, owner, position, narrator));
        }
    }
    return text.substr(1);
}

}  // namespace fourinarow
