#include "play/view.hpp"

#include <fmt/format.h>

#include "util/overloaded.hpp"
#include "words/wording.hpp"

namespace fourinarow {

std::string heading_of(const View& view) {
    return std::visit(Overloaded{[](const OwnGameView& own) { return count_line(own.scoreboard); },
                                 [](const auto& other) { return other.title; }},
                      view.mode);
}

BoardView board_of(const View& view) {
    const PlayedGame& played = view.played;
    const bool knows_last_disc = played.game.size() > view.given_discs;
    BoardView board = view_of(played.game, played.setup.first, knows_last_disc);
    view.marking.draw_on(board);
    return board;
}

std::string count_line(const Scoreboard& scoreboard) {
    const std::string count = describe(scoreboard.count, scoreboard.setup.partner);
    return scoreboard.why_uncounted.empty()
               ? count
               : fmt::format("{}  {}", count, scoreboard.why_uncounted);
}

}  // namespace fourinarow
