// How a session stands, whatever was last asked: what both line mode and the screen show.
#pragma once

#include <string>

#include "play/session.hpp"
#include "render/board.hpp"

namespace fourinarow {

BoardView board_of(const Session& session);
/// Empty unless the scores are on show.
ScoreLabels score_labels(const Session& session);
/// The reviewed move that is on view, if any.
const ReviewedMove* move_on_view(const Session& session);
/// Whom to try next, when the game on the board is the latest of a few wins in a row.
std::optional<Opponent> suggested_opponent(Session& session);
/// Whose turn it is, the result, or what a puzzle asks.
std::string status_of(const Session& session);
/// `(practice)` or `(not kept)`, if this game would not join the count.
std::string_view why_uncounted(const Session& session);
/// The count in words, with that.
std::string count_line(const Session& session);
/// `3 wins in a row`, or nothing for fewer than two.
std::string streak_words(Streak streak);
/// A line with the command that resumes the game; empty if there is no game to lose.
std::string farewell(const Session& session);

}  // namespace fourinarow
