// How things stand, whatever was last asked. This is all that line mode and the screen know of the
// present activity.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/column_scores.hpp"
#include "analysis/review.hpp"
#include "board/marking.hpp"
#include "board/style.hpp"
#include "game/game_count.hpp"
#include "play/request.hpp"
#include "words/narrator.hpp"

namespace fourinarow {

/// Who is to drop the next disc. It is nobody's turn when the game is over or only on view.
enum class Mover : std::uint8_t { Person, Opponent, Nobody };

enum class Arrow : std::uint8_t { None, Left, Right, Up, Down };

struct Button {
    std::string label;  ///< Empty for one that is only a key.
    Request request;
    Arrow key = Arrow::None;
};

/// The count, as it bears on the player's own game.
struct Scoreboard {
    Setup setup;
    GameCount count;
    /// Such as `(practice)`, if this game would not join the count.
    std::string_view why_uncounted{};
    /// Whom to try next, after a few wins that were earned.
    std::optional<Opponent> invitation{};
};

struct OwnGameView {
    Scoreboard scoreboard;
    /// Whom a script is told to try next. Any wins in a row earn this, with or without help.
    std::optional<Opponent> suggestion{};
};

/// The player looks through a game or a plan's line, and drops nothing.
struct SteppingView {
    std::string title;
    std::string_view guide;  ///< What the arrows do.
    Game whole_game;         ///< With the moves that come after those on the board.
    const Review* review = nullptr;
};

/// `Done` is `Solved`, where that also completes a lesson. `Shown` follows a puzzle's answer.
enum class DrillState : std::uint8_t { Reading, Open, Failed, Solved, Done, Shown };

struct PuzzleLabel {
    std::optional<int> win_in;  ///< Nothing if the player need not win.
};

struct LessonLabel {
    int number;
    int step;  ///< 0 is the introduction.
};

/// What scripts are told that a drill is. A retried move and a practised plan have no label.
using DrillLabel = std::variant<std::monostate, PuzzleLabel, LessonLabel>;

struct DrillView {
    std::string title;
    DrillState state;
    DrillLabel label{};
    bool has_next = false;  ///< Whether `next` and `skip` lead anywhere.
};

/// The end of a game or of a drill.
struct Conclusion {
    std::optional<Side> victor;  ///< Nothing if nobody won.
};

/// What the coach keeps on view.
struct AdviceView {
    std::optional<ColumnScores> scores{};
    bool has_standing_scores = false;  ///< The scores are there because of `hint on`.
    /// Under `threats on`, what its marks would tell someone who cannot see them.
    std::optional<std::string> standing_threats{};
};

struct View {
    std::variant<OwnGameView, SteppingView, DrillView> mode{};
    PlayedGame played{};  ///< As it is on the board.
    int given_discs = 0;  ///< How many discs were there before anyone chose a drop.
    Narrator narrator{};
    Style style{};
    Mover mover = Mover::Nobody;
    /// Whose turn it is, what is asked, or the conclusion.
    std::string status{};
    std::optional<Conclusion> conclusion{};
    /// Enter presses the first of these wherever it does not drop a disc.
    std::vector<Button> buttons{};
    Marking marking{};
    AdviceView advice{};
};

/// What the player is doing, such as `Puzzle: win in 3`. For the own game it is the count.
std::string heading_of(const View& view);

/// The board of `view`, with its marks.
BoardView board_of(const View& view);

/// `You 3  Alden 5  Draws 1`, and why this game will not join that, if it will not.
std::string count_line(const Scoreboard& scoreboard);

}  // namespace fourinarow
