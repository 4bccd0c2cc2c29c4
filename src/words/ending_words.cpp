#include "words/ending_words.hpp"

#include "words/paragraph.hpp"
#include "words/wording.hpp"

namespace fourinarow {
namespace {

void say_defeat(Paragraph& out, Side winner, const LastStand& stand, const RunsOut& /*runs_out*/) {
    out.say(winner, "Nobody wanted to give away {squares} by dropping just underneath.",
            "squares"_a = out.squares(squares_of(stand.fours)));
    const bool is_odd = stand.discs_added % 2 == 1;
    out.say(winner, "From the start of the plan, that left room for {discs}.",
            "discs"_a = counted(stand.discs_added, "disc"));
    out.say(winner,
            is_odd ? "That is an odd number and it was [your] turn, so [you] dropped the last."
                   : "That is an even number and it was [his] turn, so [you] dropped the last.");
    out.say(winner, "Now [he] must drop in {columns}, and [you make] four on top.",
            "columns"_a = listed_columns(squares_of(stand.fours), out.numbering, "or"));
}

void say_defeat(Paragraph& out, Side winner, const LastStand& /*stand*/, const Fork& fork) {
    out.say(winner, "[You threaten] four in {columns}, and [he] can block only one.",
            "columns"_a = out.columns(squares_of(fork.fours)));
}

void say_defeat(Paragraph& out, Side winner, const LastStand& /*stand*/, const Stack& stack) {
    out.say(winner, "Now [he] must block in {column}, and [you make] four on top.",
            "column"_a = out.digit(stack.lower.square.column));
}

}  // namespace

std::string ending_in_words(const LastStand& stand, const Narrator& narrator) {
    const Side winner = narrator.waiter_in(stand.position);
    Paragraph out(narrator);
    out.say(winner, "This is how it ends against [his] best defence.");
    std::visit([&](const auto& finish) { say_defeat(out, winner, stand, finish); }, stand.finish);
    if (stand.shared != 0) {
        out.say(winner, "[He] would make four in {squares} too, but [you get] there first.",
                "squares"_a = out.squares(stand.shared));
    }
    return out.text();
}

}  // namespace fourinarow
