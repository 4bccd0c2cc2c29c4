#include "words/ending_words.hpp"

#include "words/fact_words.hpp"
#include "words/paragraph.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

/// Shows why it is the loser who is short of drops, and not the winner.
void say_count(Paragraph& out, Side winner, std::size_t discs) {
    out.say(winner, "From the start of the plan, there was room for {discs}.",
            "discs"_a = counted(discs, "other disc"));
    out.say(winner,
            discs % 2 == 1
                ? "That is an odd number and it was [your] turn, so [you] got the last of them."
                : "That is an even number and it was [his] turn, so [you] got the last of them.");
}

void say_plight(Paragraph& out, Side winner, const LastStand& stand, const RunsOut& /*runs_out*/) {
    const Bitboard squares = squares_of(stand.fours);
    out.say(winner, "Nobody wanted to give away {squares} by dropping just underneath.",
            "squares"_a = out.squares(squares));
    say_count(out, winner, stand.discs_added);
    out.say(winner, "Now [he] must drop in {columns}, and [you make] four on top.",
            "columns"_a = listed_columns(squares, out.numbering, "or"));
}

void say_plight(Paragraph& out, Side winner, const LastStand& stand, const Squeezed& squeezed) {
    out.say(winner, "[He] would rather not drop in {square}, but [he has] no other safe drop left.",
            "square"_a = out.square(squeezed.drop));
    say_count(out, winner, stand.discs_added);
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
