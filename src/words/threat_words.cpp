#include "words/threat_words.hpp"

#include "words/plan_words.hpp"

namespace fourinarow {
namespace {

/// Each is about the owner of the squares.
std::string_view sentence_on(ThreatGroup::Worth worth) {
    using Worth = ThreatGroup::Worth;
    switch (worth) {
        case Worth::WinsNow: return "[You] can make four now, in {columns}.";
        case Worth::ComesTooLate:
            return "[You threaten] four in {columns}, but [he] can win first.";
        case Worth::TooMany:
            return "[You threaten] four in {columns}, and [he] can block only one.";
        case Worth::MustBeBlocked:
            return "[You threaten] four in {columns}, so [he] must block there.";
        case Worth::Overshadowed:
            return "[You] would make four in {squares}, but [he] would make four lower down, so "
                   "[you] may never get there.";
        case Worth::Stacked:
            return "[You] would make four in {squares}. Blocking one winning square opens the one "
                   "on top of it.";
        case Worth::OwnRows:
            return "[You] would make four in {squares}. That is promising, because {parity} rows "
                   "suit the side that moved {place}.";
        case Worth::OtherRows: break;
    }
    return "[You] would make four in {squares}. That seldom decides a game, because the side that "
           "moved {place} needs {parity} rows.";
}

}  // namespace

std::string threats_in_words(const Threats& threats, const Narrator& narrator) {
    const Position& position = threats.position;
    const auto has_none = [&](Side side) {
        return winning_squares_of(side, position, narrator.first) == 0;
    };
    if (has_none(Side::Gold) && has_none(Side::Red)) {
        return "Nobody has a winning square yet, which is an empty square that would make four.";
    }
    Paragraph out(narrator);
    const auto side_of = [&](bool is_mover) {
        return is_mover ? out.mover_in(position) : out.waiter_in(position);
    };
    if (threats.decisive) {
        say_reason(out, side_of(threats.is_mover_winning), *threats.decisive);
    }
    for (const ThreatGroup& group : threats.groups) {
        const bool has_opened = side_of(group.is_movers) == out.first;
        out.say(side_of(group.is_movers), sentence_on(group.worth),
                "columns"_a = out.columns(group.squares), "squares"_a = out.squares(group.squares),
                "parity"_a = has_opened ? "odd" : "even",
                "place"_a = has_opened ? "first" : "second");
    }
    for (const Side side : {Side::Gold, Side::Red}) {
        if (has_none(side)) {
            out.say(side, "[You have] no winning square.");
        }
    }
    return out.text();
}

}  // namespace fourinarow
