#include "words/ending_words.hpp"

#include "words/fact_words.hpp"
#include "words/paragraph.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// Shows why it is the loser who is short of drops, with a sum that can be checked on the board.
void say_count(Paragraph& out, Side winner, const Position& position) {
    out.say(
        winner,
        "It now holds {discs} discs, or all but {empty} of the {all}. That number is {parity} and "
        "[you] moved {place}, so [you] dropped the last of them.",
        "empty"_a = square_count - position.discs(), "all"_a = square_count,
        "discs"_a = position.discs(), "parity"_a = position.discs() % 2 == 1 ? "odd" : "even",
        "place"_a = winner == out.first ? "first" : "second");
}

void say_plight(Paragraph& out, Side winner, const LastStand& stand, const RunsOut& /*runs_out*/) {
    const Bitboard squares = squares_of(stand.fours);
    out.say(winner,
            "Nobody wanted to give away {squares} by dropping just underneath, so the rest of the "
            "board filled up.",
            "squares"_a = out.squares(squares));
    say_count(out, winner, stand.position);
    out.say(winner, "Now [he] must drop in {columns}, and [you make] four on top.",
            "columns"_a = listed_columns(squares, out.numbering, "or"));
}

void say_plight(Paragraph& out, Side winner, const LastStand& /*stand*/, const Squeezed& squeezed) {
    out.say(winner,
            "[He has] only one safe drop left, in {square}, and that opens the square above it.",
            "square"_a = out.square(squeezed.drop));
    say_tactic(out, "Next,", squeezed.tactic);
}

void say_plight(Paragraph& out, Side winner, const LastStand& /*stand*/, const Fork& fork) {
    out.say(winner, "[You threaten] four in {columns}, and [he] can block only one.",
            "columns"_a = out.columns(squares_of(fork.fours)));
}

void say_plight(Paragraph& out, Side winner, const LastStand& /*stand*/, const Stack& stack) {
    out.say(winner, "Now [he] must block in {column}, and [you make] four on top.",
            "column"_a = out.digit(stack.lower.square.column));
}

}  // namespace

std::string ending_in_words(const LastStand& stand, const Narrator& narrator) {
    const Side winner = narrator.waiter_in(stand.position);
    Paragraph out(narrator);
    out.say(winner, "This is how it ends against [his] best defence.");
    std::visit([&](const auto& plight) { say_plight(out, winner, stand, plight); }, stand.plight);
    if (stand.shared != 0) {
        out.say(winner, "[He] would make four in {squares} too, but cannot get there first.",
                "squares"_a = out.squares(stand.shared));
    }
    return out.text();
}

}  // namespace fourinarow
